"""A table of three. Caro is the first gallo, and Ana the second."""

from tests.support.host import play
from truco_client.session.conventions import CALL_KEYS

FIRST = "7o 6o 4b / 12b 5e 2c / 1e 3b 10c 4e"
SECOND = "7o 6o 4b 1c / 12b 5e 2c / 1e 3b 10c"


async def test_a_second_tap_neither_discards_nor_throws_and_the_replay_shows_the_card(table):
    ana, beto, caro = await table(FIRST, seat=2, hints=True)
    await caro.sees("DESCARTÁ una carta", "[4]", "Caro", "GALLO")
    sent = caro.record_commands()
    caro.press("d", "1", "4", "4")
    await caro.sees("Descartar el 4 de espada")
    caro.type("dale")
    caro.press("h")
    await caro.sees("Descartá el 10 de copa")
    caro.press("d")
    await ana.until(lambda: ana.view["awaited"] == 0)
    await play([ana, beto], "0 play 4b, 1 play 5e")
    await caro.sees("Te toca")
    caro.press("d", "4")
    await caro.round_trip()
    assert [each["card"] for each in sent if each["type"] == "act"] == ["4e"]

    caro.press("m")
    await caro.is_asked("para cada uno de los otros dos")
    caro.press("s")
    await caro.sees("La mano es de Ana y Beto", "para Ana y Beto: ")
    assert "para Beto" not in caro.text
    await caro.menu("Irme", "Abandonar")
    await caro.sees("y lo gana Ana.")
    caro.press("s")
    await caro.sees("Partidos: Caro\xa00, Ana\xa01, Beto\xa00")
    await caro.menu("Historial y repaso", "Historial")
    await caro.sees("  Ana", "  Beto", " 0  Caro")
    caro.press("enter", "enter")
    await caro.sees("[4]")
    caro.press("right")
    await caro.sees("descarte", "4 †")
    caro.press("enter")
    await caro.sees(" y +0 · ")


async def test_a_line_for_one_partner_never_reaches_the_next(host, table):
    ana, beto, caro = await table(FIRST, SECOND, seat=1)
    await beto.sees("Falta que descarte el gallo, Caro", "(compa, mano)", "(pie, con Ana)")
    sent = beto.record_commands()
    beto.press("tab")
    beto.enter("hola")
    beto.type("tengo el dos")
    await beto.sees("A Ana", "tengo el dos")
    await caro.play("discard 4e")
    await ana.sync()
    await ana.play("mazo")
    host.clock.advance(10)
    await beto.sees("(mano, con Caro)", "A Ana")
    beto.press("enter", "escape", "enter", "enter")
    await beto.sees("No se mandó")
    beto.press(*["backspace"] * len("tengo el dos"))
    await beto.sees("A Caro")
    beto.enter("chau")
    await beto.round_trip()
    lines = [(each["text"], each["to"], each["deal"]) for each in sent]
    assert lines == [("hola", "team", 1), ("chau", "team", 2)]


async def test_the_sheet_marks_a_pair_in_one_step(table):
    ana, *_ = await table(players=3, real_cards=True)
    await ana.sees("De a tres", "el gallo va rotando")
    assert "Emparejar" not in ana.text
    ana.press("g")
    await ana.sees("uno o una pareja")
    ana.press("3", "5")
    await ana.sees("+3 para Ana y Caro")
    ana.press("1", "3")
    await ana.until(lambda: ana.place.view.score == (3, 0, 4))
    ana.press("f", "6")
    await ana.sees("El partido es de Caro")
    assert ana.place.view.score == (3, 30, 30)
    ana.press("down")
    await ana.until(lambda: ana.place.view.score == (3, 0, 4))
    ana.press("up")
    await ana.sees("3 - 0  - 3    +3 para Ana y Caro")


async def test_a_falta_that_would_win_the_match_for_the_partner_asks_first(table):
    ana, beto, caro = await table(FIRST, seat=1, target=10)
    await caro.play("discard 4e")
    await ana.play("play 4b")
    await beto.sees("Te toca")
    beto.press(CALL_KEYS["falta_envido"])
    await beto.is_asked("el partido es de Ana")
    beto.press("s")
    await caro.until(lambda: caro.view["call"])
    await caro.play("quiero")
    await beto.comes_to_see("Llegaron juntos")
