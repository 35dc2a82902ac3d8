"""Señas, phrases and chat."""

import pytest

from tests.support.deals import SIX
from tests.support.host import play, sync
from truco_client.session.conventions import VERSE_TIME
from truco_texts.phrasebook import catalogue

TEAMS = "4o 5o 6b / 7c 2c 1b / 7o 6o 2e / 12b 11b 4e"


async def test_a_sena_is_two_keys_and_its_number_never_throws_a_card(table):
    ana, beto, caro, _ = await table(TEAMS)
    ana.wait()
    ana.hit("s", "1")
    await caro.until(lambda: caro.events("signalled"))
    await beto.sync()
    assert [each["signal"] for each in caro.view["signals"]] == ["eyebrows"]
    assert beto.view["played"][0] == []


async def test_a_partners_senas_stay_beside_the_name_with_their_meaning(table):
    ana, _, caro, _ = await table(TEAMS)
    await caro.ok("signal", signal="mouth_left")
    await ana.sees("«boca a la izquierda: 7 de oro»")
    ana.press("1")
    await ana.sees("Juega Beto")
    assert ana.find("«boca a la izquierda: 7 de oro»")[1] == ana.find("Caro (pie)")[1] - 1


async def test_telling_your_tanto_truly_or_not(table):
    ana, _, caro, _ = await table(TEAMS)
    await caro.ok("phrase", phrase="ask_tanto")
    await ana.sees("Y  Tengo 29")
    ana.press("y")
    await ana.stops_seeing("Y  Tengo 29")
    ana.press("p", "y")
    ana.enter("33")
    await caro.until(lambda: len(caro.events("phrased")) == 3)
    assert [each["tanto"] for each in caro.events("phrased")] == [None, 29, 33]


async def test_typing_in_chat_never_plays(table):
    ana, beto, *_ = await table(TEAMS)
    ana.press("enter")
    ana.enter("123 truco m [/x] ¿qué?")
    await ana.sees("Ana: 123 truco m [/x]")
    await beto.sync()
    assert beto.received("chat")[0]["text"] == "123 truco m [/x] ¿qué?"
    assert (beto.view["played"][0], beto.view["call"]) == ([], None)


async def test_the_last_message_stays_in_view_while_the_log_moves_on(table):
    ana, beto, caro, dani = await table(TEAMS, seat=3)
    await beto.ok("chat", text="¿quién ceba?")
    await play([ana, beto, caro], "0 play 4o, 1 play 7c, 2 envido")
    await dani.sees("¡ENVIDO!")
    dani.press("q")
    await dani.comes_to_see("+2 para ellos", "Beto: ¿quién ceba?", "Caro: ¡Envido!")
    assert "tira el" not in dani.text


async def test_team_chat_reaches_the_partner_alone(table):
    ana, beto, caro, _ = await table(TEAMS)
    ana.press("tab")
    ana.enter("voy")
    await ana.sees("Ana (al equipo): voy")
    await beto.sync()
    await caro.sync()
    assert (len(caro.received("chat")), beto.received("chat")) == (1, [])


async def test_a_refused_message_is_kept(host, terminal):
    beto, *_ = await host.playing(TEAMS)
    eli = await terminal(command="join", name="Eli", watch=True)
    await eli.sees("Estás mirando")
    eli.press("tab")
    eli.enter("secreto")
    await eli.sees("Ahora no se habla con el equipo")
    eli.press("tab", "enter")
    await beto.until(lambda: beto.received("chat"))
    assert beto.received("chat")[0]["text"] == "secreto"


async def test_the_first_deal_does_not_interrupt_a_message(table):
    ana, beto = await table(players=2, seat=1)
    beto.press("enter")
    beto.type("ya ")
    await beto.sees("A la mesa")
    await ana.ok("start")
    await ana.play(ana.offers[0])
    await beto.sees("Te toca")
    beto.enter("1 momento")
    await ana.until(lambda: ana.received("chat"))
    assert ana.received("chat")[0]["text"] == "ya 1 momento"
    assert ana.view["played"][1] == []


async def test_advice_that_bets_the_match_shows_its_stakes_and_asks_first(table):
    ana, beto, caro, dani = people = await table(TEAMS)
    ana.press("1")
    await beto.until(lambda: beto.view["awaited"] == 1)
    for each in (beto, caro):
        await each.sync()
        await each.play(each.offers[0])
    await dani.play("real_envido")
    await ana.sees("Subile", "el partido")
    ana.press("9")
    await ana.is_asked("«Falta envido»?")
    await sync(people[1:])
    assert not caro.events("advised")
    ana.press("s")
    await caro.until(lambda: caro.events("advised"))


async def test_asking_and_advising_are_one_key_each(table):
    ana, beto, caro, _ = await table(TEAMS)
    await beto.play("truco")
    await ana.sees("Y ¿Quiero?")
    ana.press("y")
    await caro.until(lambda: caro.events("consulted"))
    await caro.ok("advise", advice="raise")
    await ana.sees("(Caro: Subile)")
    ana.press("q")
    await ana.sees("Vale 2")
    ana.press("1")
    await beto.until(lambda: beto.view["awaited"] == 1)
    await beto.play("play 7c")
    await caro.ok("consult")
    await ana.sees("► Caro: ¿Canto retruco?", "7  Cantá", "8  No cantes")
    ana.press("8")
    await ana.stops_seeing("► Caro: ¿Canto")
    await caro.sync()
    assert caro.events("advised")[-1]["advice"] == "decline"


async def test_the_offer_to_tell_your_tanto_ends_with_the_envido(table):
    _, beto, caro, dani = await table(TEAMS, seat=1)
    await dani.ok("phrase", phrase="ask_tanto")
    await beto.sees("Y  Tengo 29")
    await caro.play("truco")
    await beto.sees("¡TRUCO!")
    beto.press("q")
    await beto.stops_seeing("Y  Tengo 29")


async def test_a_run_of_senas_takes_one_entry_of_the_short_log(table):
    ana, _, caro, _ = await table(TEAMS, launch={"size": (120, 30)})
    for signal in "bitten_lip", "kiss", "tilted_head":
        await caro.ok("signal", signal=signal)
    await ana.sees("Caro: «un 3, un 2, buen tanto»")


async def test_a_flor_with_a_verse(table):
    ana, beto = await table("7o 6o 4o / 12c 5c 1e", flor=True)
    await ana.sees("B  Flor con verso")
    ana.press("b")
    await beto.until(lambda: beto.events("recited"))
    await ana.stops_seeing("verso")
    await beto.until(lambda: beto.view["score"] == [3, 0])
    told = [event["type"] for each in beto.received("update") for event in each["events"]]
    assert told[-3:] == ["recited", "said", "scored"]
    verse = catalogue()[f"verse.{beto.events('recited')[0]['verse']}"]["es"].splitlines()
    await ana.sees(*verse)
    assert len({ana.find(line)[1] for line in verse}) == 4
    ana.wait(VERSE_TIME)
    await ana.stops_seeing(verse[0])


async def test_the_last_hand_holds_nobody_up_and_the_cards_are_turned_up_after(table, host):
    ana, beto = await table("4o 5c 6b / 7c 6c 1e")
    ana.press("t")
    await beto.until(lambda: beto.view["call"])
    await beto.play("no_quiero")
    await ana.sees("←  Última mano")
    ana.press("left")
    await ana.sees("jugada 2 de 2")
    host.clock.advance(5)
    await beto.until(lambda: beto.view["deal"] == 2)
    await beto.play(beto.offers[0])
    await ana.sees("Te toca")

    await beto.ok("concede")
    await ana.sees("←  Ver el partido")
    ana.press("left", "k", "s")
    await ana.sees("Para destapar falta: Beto")
    await beto.ok("reveal", match=1)
    await ana.sees("Mentiras que salieron: 1", "┆")
    ana.press("tab")
    await ana.sees("¡Mentira! Ana cantó truco")


@pytest.mark.parametrize("height", [23, 24])
async def test_senas_stay_whatever_else_is_said(table, height):
    ana, _, caro, *_ = await table(SIX, launch={"size": (80, height)})
    await caro.ok("signal", signal="mouth_left")
    await caro.ok("signal", signal="kiss")
    await caro.ok("phrase", phrase="my_tanto", tanto=33)
    await ana.sees("(Tengo 33)")
    await caro.play("truco")
    await ana.sees("7● 2", "¡Truco!")
    felt = "\n".join(line[:53] for line in ana.lines[:6])
    assert "¡Truco!" in felt and "· ¡Truco!" not in felt
    assert ("(Tengo 33)" in felt) == (height == 24)


async def test_only_fitting_phrases_are_listed_and_each_keeps_its_key(table):
    ana, _, caro, _ = await table(TEAMS)
    ana.press("p")
    await ana.sees("9  Voy a vos", "E  Cantá envido")
    assert "Vamos al mazo" not in ana.text
    ana.press("2", "m", "9")
    await caro.until(lambda: caro.events("phrased"))
    assert [each["phrase"] for each in caro.events("phrased")] == ["going_to_you"]
    assert caro.view["played"][0] == []


async def test_a_partners_questions_are_answered_with_one_key(table):
    ana, _, caro, _ = await table(TEAMS)
    await caro.ok("consult", call="envido")
    await ana.sees("Y  Tengo 29")
    await caro.ok("ask_cards")
    await ana.sees("Y  Pasar tanto y señas")
    owed = list(ana.place.view.owed_signals)
    ana.press("y")
    await caro.until(lambda: [each["signal"] for each in caro.view["signals"]] == owed)
    await ana.stops_seeing("Pasar ")
    await caro.sync()
    assert caro.events("phrased")[-1]["tanto"] == 29


async def test_a_bot_that_is_written_to_is_heard(host, terminal):
    (beto,) = await host.seated(4, people=1)
    for seat in (2, 3):
        await beto.ok("add_bot", seat=seat)
    ana = await terminal(command="join", name="Zoe")
    await beto.until(lambda: all(beto.table["seats"]))
    await beto.ok("start")
    await ana.sees("[1]")
    ana.press("tab")
    ana.enter("hola")
    await ana.sees("no lee el chat,", "pero entiende las frases")


async def test_typing_hides_neither_the_turn_nor_the_clock(table):
    ana, *_ = await table(TEAMS, clock=30)
    ana.press("enter")
    await ana.sees("A la mesa", "Te toca")
    assert ana.lines[0][:53].rstrip().endswith(" s")


async def test_a_replay_has_your_teams_talk_its_hands_and_its_own_keys(table):
    ana, beto, caro, _ = await table(TEAMS)
    await caro.ok("signal", signal="bitten_lip")
    await beto.play("truco")
    await ana.sees("¡TRUCO!")
    ana.press("n")
    await ana.sees("←  Última mano")
    ana.press("left")
    await ana.sees("Repetición", "Caro: «un 3»")
    ana.press("enter")
    await ana.sees("Mano 1: +0 y +1 · 0 - 1")
    ana.press("enter")
    await ana.sees("jugada 0 de")
    ana.press("?")
    await ana.sees("Teclas de la repetición", "↑  Mano anterior")
