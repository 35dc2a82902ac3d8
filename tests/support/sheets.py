"""Opens a score sheet, and writes on it."""

from tests.support.host import sync


async def sheet(host, players=2, people=1, guests=(), **settings):
    clients = await host.seated(players, people=people, real_cards=True, **settings)
    for seat, name in enumerate(guests, people):
        await clients[0].ok("seat_guest", seat=seat, name=name)
    await clients[0].ok("start")
    await sync(clients)
    return clients


async def write(client, *lines):
    """Each is a team and its points, or the name of another command."""
    for line in lines:
        await client.sync()
        if isinstance(line, str):
            await client.ok(line, seen=client.version)
        else:
            await client.ok("mark", seen=client.version, team=line[0], points=line[1])
