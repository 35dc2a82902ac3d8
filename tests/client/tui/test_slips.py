"""Typing without looking, clicking twice, and keys that land as the screen changes."""

import json
import re
from dataclasses import asdict
from random import Random

import pytest
from textual import events

from tests.client.tui.driver import TYPING_GAP
from tests.support import clumsy, shared_cases
from tests.support.deals import FOUR, SIX
from tests.support.host import play
from truco_client.network import connection
from truco_client.session.conventions import CALL_KEYS, CARD_KEYS

HEADS_UP = shared_cases.HEADS_UP


async def summary(terminal, sent):
    terminal.wait(5)
    await terminal.round_trip()
    return [clumsy.as_meant(command) for command in sent]


async def test_the_chat_stays_open_and_says_where_the_keys_go(table):
    ana, _ = await table(HEADS_UP)
    sent = ana.record_commands()
    ana.press("enter")
    ana.enter("hola")
    ana.type("falta poco")
    await ana.sees("A la mesa", "falta poco", "Estás escribiendo: Esc para jugar")
    ana.press("escape")
    await ana.sees("Tirá una carta")
    ana.press("enter", "enter")
    assert await summary(ana, sent) == ["chat hola", "chat falta poco"]


async def test_a_click_elsewhere_closes_the_chat(table):
    ana, _ = await table(HEADS_UP)
    ana.press("enter")
    await ana.click("Tanto: 33")
    await ana.sees("Tirá una carta")


@pytest.mark.parametrize("words", ["falta poco", "vamos", "mas", "si 1", "pasa 2", "o sea"])
async def test_words_with_no_chat_open_do_nothing(table, words):
    ana, *_ = await table(FOUR)
    sent = ana.record_commands()
    ana.wait()
    ana.type(words)
    await ana.sees("Eso parecía texto")
    assert await summary(ana, sent) == []
    assert "Esc Volver" not in ana.text


async def test_words_confirm_nothing(table):
    ana, _ = await table(HEADS_UP)
    sent = ana.record_commands()
    ana.press("m")
    await ana.sees("¿Te vas al mazo?")
    ana.wait()
    ana.enter("sos vos")
    assert await summary(ana, sent) == []


async def test_a_paste_goes_to_the_chat_tidied_and_is_no_move_outside_it(table):
    ana, beto = await table(HEADS_UP)
    sent = ana.record_commands()
    ana.app.post_message(events.Paste("1"))
    ana.press("enter")
    ana.app.post_message(events.Paste("no\u00a0sé 🤷\u200d♂️\n🩵\u202e\x1b"))
    ana.press("enter")
    assert await summary(ana, sent) == ["chat no\u00a0sé 🤷\u200d♂️ 🩵"]
    await ana.sees("🩵")
    await beto.until(lambda: beto.received("chat"))


async def test_a_refused_sena_takes_its_number_with_it(table, host):
    deal = "1e 4c 5c / 4o 5o 6b / 4b 5b 6c / 4e 5e 6o / 7c 10b 11o / 7b 10c 11e"
    ana, beto, *others = await table(deal, SIX, seat=1)
    await ana.play("play 1e")
    await beto.sees("Te toca")
    beto.press("1")
    await beto.sees("Juega Caro")
    rest = "2 play 4b, 3 play 4e, 4 envido, 5 real_envido, 4 quiero, 4 mazo"
    await play([ana, ana, *others], rest)
    await beto.sees("La mano es nuestra")
    host.clock.advance(10)
    await beto.sees("Pica-pica 1/3", "Te toca")
    sent = beto.record_commands()
    beto.press("s", "1")
    await beto.is_asked("nunca en el pica-pica")
    assert await summary(beto, sent) == []


async def test_a_no_meant_for_the_mazo_does_not_decline_the_truco_that_closed_it(table):
    ana, beto = await table(HEADS_UP)
    sent = ana.record_commands()
    ana.press("m")
    await ana.sees("¿Te vas al mazo?")
    await beto.play("truco")
    await ana.sees("¡TRUCO!", "La mesa cambió")
    ana.wait(0.5)
    ana.hit("n")
    assert await summary(ana, sent) == []
    ana.press("n")
    assert await summary(ana, sent) == ["no_quiero"]


@pytest.mark.parametrize(
    "keys",
    [
        ["enter", *"el ancho", "tab", "enter", "enter"],
        ["tab", *"el ancho", "escape", "enter", "enter"],
        ["enter", *"el ancho", "shift+enter"],
        ["shift+enter", *"el ancho", "enter"],
    ],
)
async def test_a_line_for_the_team_stays_the_teams(table, keys):
    ana, *_ = await table(FOUR)
    sent = ana.record_commands()
    ana.press(*keys)
    await ana.sees("Al equipo", "Ana (al equipo): el ancho")
    assert [(each["type"], each["to"]) for each in sent] == [("chat", "team")]


async def test_a_double_click_does_one_thing(table):
    ana, *_ = await table(FOUR)
    sent = ana.record_commands()
    for opener, words in [("s", "sin cartas"), ("m", "N  No"), ("escape", "Irme")]:
        ana.press(opener)
        await ana.sees("Esc Volver")
        await ana.click(words)
        ana.wait(TYPING_GAP)
        await ana.click_at(ana.last_click)
    await ana.sees("Abandonar el partido", "Dejar la mesa")
    assert await summary(ana, sent) == ["signal"]


async def test_a_click_counts_though_someone_has_just_spoken(table):
    ana, beto = await table(HEADS_UP)
    sent = ana.record_commands()
    await ana.settled()
    ana.wait()
    await ana.settled()
    await beto.ok("chat", text="dale")
    await ana.sees("dale")
    await ana.click_at(ana.find("[1]"))
    assert [each.split()[0] for each in await summary(ana, sent)] == ["play"]


async def test_a_call_and_a_quiero_for_the_match_ask_first_and_enter_says_no(table):
    ana, beto = await table(HEADS_UP)
    sent = ana.record_commands()
    ana.press("f")
    await ana.is_asked("se juega el partido entero")
    ana.press("enter", "e")
    await ana.sees("Contesta Beto")
    await beto.play("falta_envido")
    await ana.sees("¡FALTA ENVIDO!")
    ana.press("q")
    await ana.is_asked("¿Querés? Se juega el partido entero.")
    assert await summary(ana, sent) == ["envido"]
    ana.press("s")
    await ana.comes_to_see("¡Ganamos el partido!")


async def test_a_concession_names_its_match(table):
    ana, beto = await table(HEADS_UP)
    sent = ana.record_commands()
    await ana.menu("Irme", "Abandonar")
    ana.press("s")
    await ana.sees("Revancha")
    assert (sent[0]["type"], sent[0]["match"]) == ("concede", beto.table["match"])


async def test_the_board_shows_that_time_ran_out_to_one_who_returns_too(table, host, terminal):
    _, beto = await table(HEADS_UP, seat=1, clock=15)
    host.clock.advance(15)
    await beto.sees("sin tiempo", "Te toca")
    await (await terminal(command="join")).sees("sin tiempo")


async def test_a_stand_in_has_the_level_that_was_picked(table):
    ana, beto = await table(HEADS_UP)
    sent = ana.record_commands()
    await beto.drop()
    await ana.sees("Cubrir el lugar")
    ana.press("j", "b", "3")
    await ana.sees("juega un bot")
    assert sent[0]["level"] == "hard"


async def test_a_later_servers_words_are_survived(table, monkeypatch):
    parse = connection.parse_message
    monkeypatch.setattr(
        connection,
        "parse_message",
        lambda frame: parse(json.dumps(shared_cases.from_a_later_server(json.loads(frame)))),
    )
    ana, beto = await table(HEADS_UP, seat=1)
    await beto.sees("+3: mal cantado")
    beto.press("3")
    await beto.sees("El servidor no lo aceptó.")
    await play([ana], "0 play 4b")
    await beto.sees("Te toca")
    beto.press("3")
    await ana.until(lambda: ana.view["played"][1] == ["1e"])


class Hands:
    def __init__(self, terminal):
        self._terminal = terminal

    async def caught_up(self, version):
        await self._terminal.round_trip()
        await self._terminal.until(lambda: self._terminal.place.version >= version)

    async def pause(self):
        self._terminal.wait(2.5)

    async def write(self, keys):
        self._terminal.type(keys)

    async def hit(self, key):
        self._terminal.hit(key)

    async def fumble_through(self, rng):
        terminal = self._terminal
        terminal.press(rng.choice(["s", "p", "escape", "?"]))
        await terminal.click("Esc Volver")
        await terminal.click_at(terminal.last_click)
        terminal.hit(rng.choice("123tm"))

    async def move(self, rng):
        terminal, view = self._terminal, asdict(self._terminal.place.view)
        offer = rng.choice(clumsy.safe_offers(view))
        action, card = offer["action"], offer["card"]
        key = CARD_KEYS[view["cards"].index(card)] if card else CALL_KEYS[action]
        if rng.random() < 0.5:
            await terminal.click(f"[{key}]" if card else f" {key.upper()}  ", rows=range(18, 23))
            await terminal.round_trip()
            terminal.wait(TYPING_GAP)
            await terminal.click_at(terminal.last_click)
        else:
            terminal.type(key * (2 if card else 1))
            terminal.wait()
        await terminal.round_trip()
        return clumsy.as_meant({"type": "act", **offer})


@pytest.mark.parametrize("seed", [1, 2])
async def test_a_clumsy_player_sends_only_what_he_means(table, host, seed):
    ana, *others = await table(FOUR)
    sent = ana.record_commands()
    meant = await clumsy.play_clumsily(Hands(ana), host, others, Random(seed))
    assert await summary(ana, sent) == meant
    assert len(meant) > 3


@pytest.mark.parametrize("keys", ["s", "?", ("escape", "h")])
async def test_whatever_is_open_you_see_that_the_table_waits_for_you(table, keys):
    ana, *_ = await table(FOUR, clock=30)
    ana.press(*keys)
    await ana.until(lambda: re.match(r".*► Te toca · \d+ s", ana.text))


async def test_a_confirmation_says_that_enter_means_no(table):
    ana, _ = await table("7o 6o 4b / 12c 5c 1e")
    await ana.menu("Irme", "Abandonar")
    await ana.sees("Enter No")
    ana.press("up")
    await ana.sees("Enter Sí")
