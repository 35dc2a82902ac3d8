"""His key, or his name and his word, return him to his cards. Nothing else does."""

import pytest

from tests.support.process import run_server_command
from tests.support.ssh import ENTER, ESCAPE, QUIT, needs_ssh
from truco_protocol.guesses import FREE_GUESSES

pytestmark = needs_ssh

HIS_CARDS = "Tanto: 25"
GIVE = "¿Cuál es tu palabra"


@pytest.fixture
async def ana(door):
    door.host.dealer.stack("7o 6o 4b / 12c 5c 1e")
    (ana,) = await door.host.seated(2, people=1)
    return ana


async def deal_and_cut_off(ana, guest):
    await guest.sees("vos")
    await ana.ok("start")
    await guest.sees(HIS_CARDS)
    await guest.kill()
    await ana.until(lambda: not ana.table["seats"][1]["connected"])


async def test_the_same_command_returns_a_key_to_its_cards_with_its_language_and_switches(
    door, ana
):
    beto = await door.with_a_key("Beto")
    await beto.sees("vos")
    await ana.ok("start")
    await beto.sees(HIS_CARDS)
    beto.type("i0")
    await beto.until(lambda: "Ana to play" in beto.text and HIS_CARDS not in beto.text)
    await beto.kill()
    beto = await door.call("Beto", door.key("Beto"))
    await beto.sees("Ana to play")
    assert HIS_CARDS.encode() not in beto.output
    beto.type("0")
    await beto.sees(HIS_CARDS)


async def test_a_key_under_another_user_name_is_asked_who_it_is_now(door):
    await (await door.with_a_key("Beto")).sees("no hay mesas")
    await (await door.call("caro", door.key("Beto"))).sees("¿Cómo te llamás?", "caro")


async def test_with_no_key_enter_and_his_word_return_him_under_the_name_that_he_chose(door, ana):
    beto = await door.call("roberto")
    await beto.answer("roberto", "Beto")
    await beto.sees("Elegí una palabra")
    for typed, fault in [("", "4 letras"), ("BETO", "tu nombre")]:
        beto.type(typed + ENTER)
        await beto.sees(fault)
    beto.type("\x15Maté amargo" + ENTER)
    await beto.until(lambda: "Elegí" not in beto.text)
    assert b"amargo" not in beto.output
    await deal_and_cut_off(ana, beto)

    beto = await door.call("roberto")
    await beto.answer("Beto")
    await beto.answer(GIVE, "mate amargo ")
    await beto.sees(HIS_CARDS)
    assert not any(b"amargo" in each.read_bytes() for each in door.folder.rglob("*.json"))


async def test_esc_does_not_put_off_picking_a_word(door, ana):
    beto = await door.call("Beto")
    await beto.answer("Beto")
    await beto.sees("Elegí una palabra")
    beto.type(ESCAPE + ESCAPE + "[C" + "sol" + ENTER)
    await beto.sees("Elegí una palabra", "4 letras")


@pytest.mark.parametrize("comes_with", ["another key", "no key", "only the public key"])
async def test_a_keys_seat_opens_to_nobody_else_of_that_name_and_address(door, ana, comes_with):
    await deal_and_cut_off(ana, await door.with_a_key("Beto"))
    public = door.key("Beto").with_name("stolen.pub")
    public.write_bytes(door.key("Beto").with_suffix(".pub").read_bytes())
    public.chmod(0o600)
    key = {"another key": door.key("other"), "only the public key": public}.get(comes_with)
    other = await door.call("Beto", key, flags=["-oLogLevel=QUIET"])
    await other.answer("¿Cómo te llamás?")
    await other.sees("¿Sos")
    assert HIS_CARDS.encode() not in other.output


async def test_wrong_words_bring_the_waits_of_a_pin_which_calling_again_does_not_end(door, ana):
    await deal_and_cut_off(ana, await door.with_a_word("Beto", "mate"))
    for guess in [*(f"guess{number}" for number in range(FREE_GUESSES)), "mate"]:
        other = await door.call("Beto")
        await other.answer("¿Cómo te llamás?")
        await other.answer(GIVE, guess)
        await other.sees("Probá de nuevo en 2 s" if guess == "mate" else "No es esa")
    door.clock.advance(2)
    other.type("mate" + ENTER)
    await other.sees(HIS_CARDS)


async def test_a_namesake_comes_in_as_someone_new_and_cannot_take_the_same_word(door, ana):
    beto = await door.with_a_word("Beto", "mate")
    beto.type(QUIT)
    await beto.ended()
    await ana.ok("remove", seat=1)
    other = await door.call("beto")
    await other.answer("¿Cómo te llamás?")
    await other.sees(GIVE)
    other.type(ESCAPE)
    await other.answer("Elegí una palabra", "mate")
    await other.answer("Elegí otra", "yerba")
    await other.until(lambda: "Elegí" not in other.text)
    assert len(list(door.folder.glob("guests/word-*"))) == 2


async def test_a_silent_link_shows_him_away_as_soon_as_any_player_and_tells_him_what_to_do(
    door, ana
):
    beto = await door.with_a_key("Beto")
    await beto.sees("vos")
    await ana.ok("start")
    for _ in range(6):
        door.count_a_second()
    beto.type("?")
    await beto.sees("Vale cuatro")
    for _ in range(6):
        door.count_a_second()
    assert not door.apps[0].is_ending
    door.count_a_second()
    await ana.until(lambda: not ana.table["seats"][1]["connected"])
    await beto.sees("Se cortó la conexión")


async def test_a_second_call_takes_the_seat_from_one_that_still_hangs(door, ana):
    first = await door.with_a_key("Beto")
    await first.sees("vos")
    await ana.ok("start")
    await (await door.call("Beto", door.key("Beto"))).sees(HIS_CARDS)
    await first.until(lambda: HIS_CARDS not in first.text)


async def test_a_forgotten_name_leaves_no_guest_behind(door):
    (ana,) = await door.host.seated(2, people=1)
    beto = await door.with_a_word("Beto", "mate")
    await ana.ok("start")
    await ana.ok("concede", confirm=True)
    await beto.kill()
    await (await door.with_a_key("Caro")).kill()
    await door.host.stop()
    done = run_server_command("people", "forget", "beto", "--yes", "--data-dir", door.host.data_dir)
    assert done.returncode == 0, done.stderr
    assert not list(door.folder.glob("guests/word-*"))
