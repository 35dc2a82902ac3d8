"""One key for each thing, short menus, and finding the rest by name."""

from tests.support.deals import FOUR, TWO
from tests.support.host import play
from tests.support.new_action import LABEL, list_a_new_action
from truco_client.session import conventions


def test_no_key_is_a_calls_and_no_two_things_share_one():
    keys = [*conventions.KEYS.values(), *conventions.CALL_KEYS.values()]
    keys += [*conventions.PICK_KEYS, *conventions.ADVICE_KEYS.values()]
    assert len(keys) == len(set(keys))
    assert conventions.KEYS["cover"] not in conventions.PHRASE_KEYS.values()


async def test_a_menu_has_eight_entries_at_most_and_a_finished_match_four_buttons(table):
    ana, beto, *_ = await table(FOUR)
    for ending in (None, "concede"):
        if ending:
            await beto.ok(ending)
            await ana.sees("Revancha")
            assert ana.lines[-3].split() == [
                "G",
                "Revancha",
                "J",
                "Jugadores",
                "←",
                "Ver",
                "el",
                "partido",
            ]
        ana.press("escape")
        await ana.sees("Irme…")
        assert len(ana.app.screen.focus_target.controls) <= 8
        ana.press("escape")


async def test_any_action_is_found_by_part_of_its_name_however_fast_it_is_typed(table, monkeypatch):
    list_a_new_action(monkeypatch)
    ana, beto = await table(TWO, names=["Ana", "[b]Beto[/x]"])
    ana.press("/")
    ana.type("echar")
    await ana.sees("Echar a [b]Beto[/x]")
    ana.type("zz")
    await ana.sees("No hay nada con ese nombre")
    ana.press("enter", "escape", "ctrl+p")
    ana.wait()
    ana.hit(*LABEL[:6].upper(), "enter")
    await beto.until(lambda: beto.table["watchers"] == ["Ana"])


async def test_what_is_found_still_asks_first_and_the_table_shows_through(table):
    ana, beto = await table(TWO, seat=1)
    beto.press("/")
    beto.type("abandon")
    await ana.play("truco")
    await beto.sees("Contestás vos", "¡TRUCO!")
    await beto.round_trip()
    await beto.until(lambda: not any(each.is_running for each in beto.app.workers))
    await beto.click("Abandonar el partido")
    await beto.sees("¿Abandon")
    assert beto.place.phase == "playing"


async def test_a_question_about_the_hand_leaves_the_whole_felt_in_view(table):
    ana, beto, *_ = await table(FOUR, seat=1)
    await play([ana], "0 play 4o")
    await beto.comes_to_see("Te toca")
    beto.wait()
    await beto.round_trip()
    felt = [line[:53] for line in beto.lines[:21]]
    for key, words in ("p", "Frases"), ("s", "Señas"), ("m", "al mazo"):
        beto.press(key)
        await beto.is_asked(words)
        assert [line[:53] for line in beto.lines[:21]] == felt
        beto.press("escape")
        await beto.stops_seeing("Esc Volver")
