"""Finished matches, and what they add up to."""

from tests.support.sheets import sheet, write


async def standings(host, asker=None):
    rows = (await (asker or await host.player("Zoe")).ok("history"))["standings"]
    return {each["name"]: (each["won"], each["played"]) for each in rows}


async def played(host, *guests, times=1):
    """Ana's side wins each time."""
    (ana,) = await sheet(host, len(guests) + 1, guests=guests)
    for match in range(times):
        if match:
            await ana.ok("start")
        await write(ana, (0, 30))
    await ana.ok("leave")
