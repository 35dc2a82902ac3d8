"""Each duel has its lane."""

import pytest

from tests.support.host import play
from truco_client.draw.layout import side_panel

DEAL = "1e 12c 5c / 11o 7o 6b / 4b 10b 3c / 4e 7e 6o / 7c 1b 2o / 12b 10c 11e"


@pytest.fixture
def duels(table, host):
    """Fede is the terminal. Beto plays Eli, then Caro plays Fede, and then Dani plays Ana."""

    async def start(size=(80, 24)):
        *others, fede = await table(DEAL, DEAL, seat=5, launch={"size": size})
        await play(others, "0 play 5c, 1 play 7o, 2 play 3c, 3 play 7e, 4 envido")
        await fede.sees("¡ENVIDO!")
        fede.press("a")
        await fede.sees("¡REAL ENVIDO!")
        await play(others, "4 quiero, 4 mazo")
        host.clock.advance(10)
        await fede.sees("Pica-pica 1/3")
        return others, fede

    return start


def on_the_felt(terminal, words):
    """The column of its middle, and its row."""
    side, _ = side_panel(len(terminal.lines[0]), 0)
    felt = [line[:-side] for line in terminal.lines[:-5]]
    y = next(y for y, line in enumerate(felt) if words in line)
    return felt[y].index(words) + len(words) // 2, y


@pytest.mark.parametrize("size", [(80, 23), (80, 24), (120, 36), (200, 55)])
async def test_rivals_are_face_to_face_in_the_order_of_play_with_your_team_near(duels, size):
    _, fede = await duels(size)
    pairs = [("Eli", "Beto"), ("Caro", "Fede"), ("Ana", "Dani")]
    spots = [[on_the_felt(fede, name) for name in pair] for pair in pairs]
    assert all(far[1] < near[1] and abs(far[0] - near[0]) <= 6 for far, near in spots)
    assert spots[0][0][0] < spots[1][0][0] < spots[2][0][0]
    heights = [near[1] - far[1] for far, near in spots]
    assert heights[0] > heights[1] == heights[2]


async def test_a_result_says_who_took_the_tricks_and_who_took_the_points(duels):
    others, fede = await duels()
    assert not {"Señas", "Frases", "Tab"} & set(fede.lines[-1].split())
    await play(others, "1 play 6b, 4 envido, 1 quiero, 4 play 2o, 4 play 1b, 1 play 7o")
    await fede.comes_to_see("Eli se lleva las bazas, y Beto los puntos: 2 a 1")
    assert not {"Señas", "Frases", "Tab"} & set(fede.lines[-1].split())
    await fede.comes_to_see("Pica-pica 2/3", "+1 · bazas", " 2●  1♣", " 6♣  7●")
    await play(others, "2 truco")
    await fede.sees("¡TRUCO!")
    fede.press("n")
    await fede.comes_to_see("Pica-pica 3/3")
    top = fede.find("Nos Ellos")[1]
    ledger = [line[42:53].split() for line in fede.lines[top + 1 : top + 5]]
    assert ledger == [["1º", "2", "1"], ["2º", "0", "1"], ["3º", "0", "0"], ["=", "2", "2"]]
