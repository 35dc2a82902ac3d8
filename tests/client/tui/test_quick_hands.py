"""A call and then a card, the envido first, and what marks the winning card."""

from tests.support.deals import FOUR, TWO
from tests.support.host import play
from truco_client.session.animation import FRAME_TIME
from truco_client.session.conventions import GUARD_TIME


def quickly(terminal, keys):
    terminal.wait(2)
    terminal.type(keys)
    terminal.wait(GUARD_TIME)


async def test_a_quiero_and_a_card_both_count(table):
    ana, beto = await table(TWO)
    await beto.play("truco")
    await ana.sees("¡TRUCO!")
    quickly(ana, "q1")
    await beto.until(lambda: beto.view["played"][0] == ["7o"])
    assert beto.view["hands"][0]["worth"] == 2


async def test_a_card_after_a_truco_is_thrown_once_that_is_accepted(table):
    ana, beto = await table(TWO)
    quickly(ana, "t2")
    await ana.sees("Contesta Beto", "No tirarla")
    await beto.sync()
    assert beto.view["played"][0] == []
    await beto.play("quiero")
    await beto.until(lambda: beto.view["played"][0] == ["6o"])


async def test_it_stays_in_hand_if_the_answer_is_a_call_or_it_is_taken_back(table):
    ana, beto = await table(TWO)
    quickly(ana, "t2")
    await ana.sees("No tirarla")
    await play([beto, beto], "1 retruco")
    await ana.sees("¡QUIERO RETRUCO!")
    quickly(ana, "v1")
    await ana.sees("No tirarla")
    ana.press("escape")
    await ana.stops_seeing("No tirarla")
    await play([beto, beto], "1 quiero")
    await ana.sees("Te toca", "Vale 4")
    await ana.round_trip()
    assert ana.place.view.played[0] == ()


async def test_no_card_follows_a_call_that_is_refused_or_asks_first(table):
    ana, *_ = await table(FOUR)
    quickly(ana, "e1")
    await ana.sees("El envido lo canta el pie")
    quickly(ana, "m1")
    await ana.is_asked("¿Te vas al mazo?")
    await ana.round_trip()
    assert ana.place.view.played[0] == ()


async def test_the_pie_asks_for_the_envido_first_with_its_key(table):
    ana, beto, _, dani = await table(FOUR, seat=3)
    await play([ana], "0 play 4o, 0 truco")
    await dani.sees("E  Cantá envido")
    dani.press("e")
    await beto.until(lambda: beto.events("phrased"))
    assert beto.events("phrased")[0]["phrase"] == "call_envido"


async def test_the_card_that_is_winning_is_marked_and_in_a_parda_only_those_that_tie(table):
    *others, dani = await table("3o 5c 6b / 3c 2c 1b / 7c 6o 2e / 12b 11b 4e", seat=3)
    await play(others, "0 play 3o")
    await dani.comes_to_see("┗oro┛")
    await play(others, "1 play 3c, 2 play 7c")
    await dani.sees("Te toca")
    dani.press("1")
    await dani.comes_to_see("1ª parda", "╰bas╯")
    assert dani.text.count("╭===╮") == 2 and "┗" not in dani.text


async def test_a_card_slides_in_and_the_one_that_takes_the_trick_hops(table):
    ana, beto = await table(TWO, launch={"size": (120, 36)})
    ana.press("1")
    await beto.until(lambda: beto.view["awaited"] == 1)
    await ana.round_trip()
    ana.wait()
    await ana.settled()
    await beto.play("play 5c")
    await ana.sees("1ª Ana")
    frames = []
    for _ in range(8):
        frames.append((ana.find("═oro═"), ana.find("copa", range(20))))
        ana.wait(FRAME_TIME + 0.001)
        await ana.round_trip()
    (taker, thrown), rest = zip(*frames, strict=True), frames[-1]
    assert thrown[0][0] > thrown[1][0] > thrown[2][0] == rest[1][0]
    assert taker[3][1] < taker[2][1] == rest[0][1]
