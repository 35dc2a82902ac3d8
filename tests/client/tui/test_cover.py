"""With the cards covered, the screen is the same whatever you hold and whatever your team says."""

import pytest

from tests.support.host import play, sync

# Ana's cards and her partner's differ, and so does all that the two say to each other.
TWINS = {
    "4o 5c 6b / 7c 2c 1b / 7o 6o 2e / 12b 11b 4e": ("wink", 33, "accept", "vení"),
    "1e 7e 3c / 7c 2c 1b / 5o 10b 2e / 12b 11b 4e": ("kiss", 4, "decline", "matá, que no tengo"),
}


async def screens_seen(host, table, deal, size, computer):
    signal, tanto, advice, line = TWINS[deal]
    launch = {"size": size, "computer": computer}
    ana, *others = await table(deal, launch=launch, hints=True, flor=True)
    beto, caro, _ = others
    ana.state.profile.preferences.flip("beginner")
    seen = []

    async def look(*keys):
        ana.press(*keys)
        await sync(others)
        await ana.round_trip()
        seen.append(ana.rows)

    await look("h", "0")
    await caro.ok("signal", signal=signal)
    await caro.ok("phrase", phrase="my_tanto", tanto=tanto)
    await caro.ok("chat", text=line, to="team")
    await look()
    await caro.ok("phrase", phrase="ask_tanto")
    await ana.sees("Tu equipo te pregunta algo")
    await look("p")
    await look("escape", "y", "h")
    await play([beto, beto], "1 truco")
    await caro.ok("advise", advice=advice)
    await look()
    await look("up")
    ana.press("escape", "tab")
    ana.type(line[:4])
    await look()
    assert caro.events("phrased")[-1]["tanto"] == ana.place.view.tanto

    ana.press("escape", "0")
    await ana.sees("Tanto: ", line[:4], f"Tengo {tanto}")
    for each in (*others, None):
        await (each.ok("leave") if each else ana.menu("Irme", "Dejar"))
    ana.press("s")
    await ana.sees("Mesas en la red")
    return [[[(each.text, str(each.style)) for each in row] for row in rows] for rows in seen]


@pytest.mark.parametrize("size", [(80, 24), (200, 55)])
async def test_nothing_secret_reaches_a_covered_screen(host, table, size):
    first, second = [await screens_seen(host, table, deal, size, deal[:2]) for deal in TWINS]
    assert first == second


async def test_you_can_play_covered_and_it_stays_so_in_the_next_hand(host, table):
    ana, beto = await table("7o 6o 4b / 12c 5c 1e", "1e 1b 7e / 4c 5c 6o")
    await ana.sees("0 Tapar")
    ana.wait()
    ana.hit("0", "2")
    await beto.until(lambda: beto.view["played"][0] == ["6o"])
    await beto.play("mazo")
    host.clock.advance(10)
    await ana.sees("Mano 2", "0 Destapar")
    assert "espada" not in ana.text and "Tanto" not in ana.text
    await ana.click("Destapar")
    await ana.sees("espada", "Tanto: 28")


async def test_a_flor_is_a_secret_until_your_turn(table):
    ana, beto = await table("12c 5c 1e / 7o 6o 4o", seat=1, flor=True)
    await beto.sees("L  Flor")
    beto.press("0")
    await beto.stops_seeing("Flor")
    await ana.play("play 5c")
    await beto.sees("L  Flor")
