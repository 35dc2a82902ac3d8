"""A table that deals nothing, and keeps the score of a real deck."""

import asyncio

import pytest

from tests.support.deals import TWO
from tests.support.records import standings
from tests.support.sheets import sheet, write
from truco_server.cli import main
from truco_server.records.errors import RecordError
from truco_server.records.referee import referee


async def test_it_needs_no_names_and_then_counts_for_nobody(host):
    (ana,) = await sheet(host, 4)
    await write(ana, (0, 1), (1, 3), "unmark", (0, 40))
    assert (ana.view["score"], ana.view["winner"], ana.view["cards"]) == ([30, 0], 0, [])
    (row,) = (await ana.ok("history"))["matches"]
    assert (row["names"], row["real_cards"], await standings(host)) == (
        ["Ana", "", "", ""],
        True,
        {},
    )


async def test_names_given_or_corrected_before_the_end_count_and_keep_the_series(host):
    (ana,) = await sheet(host, best_of=3)
    await write(ana, (0, 30))
    await ana.ok("start")
    await ana.ok("seat_guest", seat=1, name="Veto")
    await ana.ok("seat_guest", seat=1, name="Beto")
    assert await ana.refused("seat_guest", seat=1, name="ana") == "name_taken"
    assert ana.table["seats"][1]["no_device"]
    await write(ana, (1, 30))
    assert (ana.table["series"], await standings(host)) == ([1, 1], {"Beto": (1, 1), "Ana": (0, 1)})


async def test_two_who_mark_at_once_count_once_and_a_resent_mark_too(host):
    people = await sheet(host, people=2)
    mark = {"seen": people[0].version, "team": 1, "points": 2, "id": "same"}
    replies = await asyncio.gather(*(each.send("mark", **mark) for each in people))
    assert sorted(each.get("code", "ok") for each in replies) == ["ok", "stale"]
    await host.restart()
    for each, reply in zip(people, replies, strict=True):
        assert (await (await each.connect()).send("mark", **mark))["type"] == reply["type"]
        assert each.view["sheet"]["marks"] == [{"team": 1, "points": 2}]


async def test_the_mark_that_ended_the_match_can_be_taken_back_until_the_next(host):
    (ana,) = await sheet(host, guests=["Beto"], winners_stay=True)
    await ana.ok("queue_guest", name="Caro")
    await write(ana, (0, 28), (0, 3))
    assert (ana.table["tally"], ana.table["next_up"]) == ([1, 0], ["Caro"])
    assert await standings(host) == {"Ana": (1, 1), "Beto": (0, 1)}
    await host.restart()
    await write(await ana.connect(), "unmark")
    assert (ana.view["score"], ana.table["phase"]) == ([28, 0], "playing")
    assert (ana.table["tally"], ana.table["next_up"], await standings(host)) == ([0, 0], [], {})
    await host.restart()
    await write(await ana.connect(), (1, 30))
    assert await standings(host) == {"Beto": (1, 1), "Ana": (0, 1)}
    await ana.ok("start")
    assert await ana.refused("unmark", seen=ana.version) == "no_mark"


async def test_a_last_mark_can_be_taken_back_after_a_name_a_pin_a_latecomer_and_a_goodbye(host):
    ana, beto = await sheet(host, 4, people=2)
    await write(ana, (0, 30))
    await beto.ok("leave")
    await ana.ok("seat_guest", seat=2, name="Caro")
    await (await host.player("Dani")).ok("join", table=ana.table["table"], seat=3)
    await ana.ok("configure", pin="1234")
    await host.restart()
    await write(await ana.connect(), "unmark", (1, 30))
    won, lost = (1, 1), (0, 1)
    assert await standings(host, ana) == {"Beto": won, "Dani": won, "Ana": lost, "Caro": lost}
    assert ana.table["tally"] == [0, 1]


@pytest.mark.parametrize(
    "change",
    [("shuffle", {}), ("configure", {"target": 15}), ("seat_guest", {"seat": 1, "name": "Caro"})],
)
async def test_a_finished_sheet_is_not_reopened_for_other_teams_or_rules(host, change):
    (ana,) = await sheet(host, guests=["Beto"])
    await write(ana, (0, 30))
    await ana.ok(change[0], **change[1])
    assert await ana.refused("unmark", seen=ana.version) == "no_match"


async def test_a_reopened_sheet_has_back_a_player_who_had_stood_up(host):
    ana, beto = await sheet(host, people=2)
    await write(ana, (0, 30))
    await beto.ok("stand_up")
    await write(ana, "unmark", (0, 30))
    assert await standings(host) == {"Ana": (1, 1), "Beto": (0, 1)}


@pytest.mark.parametrize("name", ["", " ", "Bot Tito"])
async def test_a_nameless_seat_or_a_bot_is_nobody_to_forget(host, name):
    (ana,) = await sheet(host)
    await write(ana, (0, 30))
    (beto,) = await host.seated(2, people=1)
    await beto.ok("add_bot", seat=1)
    await beto.ok("start")
    await beto.ok("concede")
    await host.stop()
    assert main(["people", "forget", name, "--yes", "--data-dir", str(host.data_dir)]) == 1


@pytest.mark.parametrize(
    ("falta", "score", "worth"),
    [
        ("match", (3, 9), [27, 21]),
        ("leader", (3, 9), [21, 21]),
        ("buenas", (3, 9), [6, 6]),
        ("match", (3, 22), [8, 8]),
    ],
)
async def test_a_falta_is_worth_what_the_house_rule_says(host, falta, score, worth):
    (ana,) = await sheet(host, falta=falta)
    await write(ana, *enumerate(score))
    assert ana.view["sheet"]["falta"] == worth


async def test_with_six_it_says_which_hands_are_pica_pica(host):
    (ana,) = await sheet(host, 6)
    told = []
    for lines in [(0, 4), "mark_hand"], [(0, 1), "mark_hand"], ["mark_hand"], ["unmark"]:
        await write(ana, *lines)
        told.append(ana.view["pica_pica"])
    assert (told, ana.view["sheet"]["falta"]) == ([False, True, False, True], [6, 6])


async def test_what_makes_no_sense_there_is_refused(host):
    ana, _ = await sheet(host, 4, people=2)
    for kind, fields in {
        "add_bot": {"seat": 2},
        "stand_in": {"seat": 1},
        "act": {"seen": ana.version, "action": "truco"},
        "signal": {"signal": "wink"},
        "hint": {},
    }.items():
        assert await ana.refused(kind, **fields) == "real_cards"
    await ana.ok("concede")
    assert await ana.refused("unmark", seen=ana.version) == "no_mark"
    for kind, fields in {
        "review": {"match": 1},
        "reveal": {"match": 1},
        "configure": {"clock": 30},
    }.items():
        assert await ana.refused(kind, **fields) == "real_cards"
    await ana.ok("seat_guest", seat=2, name="Caro")
    assert await ana.refused("configure", real_cards=False) == "dealt_cards"
    dealt, _ = await host.playing(TWO)
    assert await dealt.refused("mark", seen=1, team=0, points=1) == "dealt_cards"


async def test_its_replay_is_its_marks_and_its_record_is_checked(host, tmp_path, capsys):
    (ana,) = await sheet(host, guests=["Beto"], target=15)
    await write(ana, (0, 2), "mark_hand", (1, 4), "unmark", (0, 13))
    steps = (await ana.ok("replay", match=1))["replay"]["steps"]
    assert [each["view"]["score"] for each in steps] == [
        [0, 0],
        [2, 0],
        [2, 0],
        [2, 4],
        [2, 0],
        [15, 0],
    ]
    file = tmp_path / "sheet.truco"
    assert main(["export", "-o", str(file), "--data-dir", str(host.data_dir)]) == 0
    assert file.read_text("utf-8").endswith("start\nmark 0 2\nhand\nmark 1 4\nunmark\nmark 0 13\n")
    assert main(["check", "--lang", "en", str(file)]) == 0
    assert "Team 1 won the match" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("mark 0 1", "needs 'real_cards yes'"),
        ("real_cards yes, mark 2 1", "mark TEAM POINTS"),
        ("real_cards yes, mark 0", "mark TEAM POINTS"),
        ("real_cards yes, unmark", "no mark to take back"),
        ("real_cards yes, 0 truco", "no deals or moves"),
        (f"real_cards yes, deal {TWO}", "no deals or moves"),
    ],
)
def test_a_bad_line_of_a_sheet_is_named(lines, told):
    with pytest.raises(RecordError) as error:
        referee("\n".join(["players 2", *lines.split(", ")]))
    assert told in error.value.message
