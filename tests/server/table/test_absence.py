"""Players who drop, come back, or don't."""

from tests.support.client import eventually
from tests.support.deals import FOUR, TWO
from tests.support.host import play
from truco_protocol.errors import CloseCode
from truco_server.runtime.limits import Limits


async def drop(client, witness):
    seat = client.view["seat"]
    await client.drop()
    await witness.until(lambda: not witness.table["seats"][seat]["connected"])


def notices(client):
    return [(event["kind"], event["name"]) for event in client.events("notice")]


async def test_a_drop_holds_the_seat_and_the_call(host):
    ana, beto = people = await host.playing(TWO)
    await play(people, "0 play 1e, 0 truco")
    view, version = beto.view, beto.version
    await drop(beto, ana)
    host.clock.advance(24 * 3600)
    back = await host.player("Another name", beto.token)
    await ana.sync()
    assert (back.view, back.version, ana.version) == (view, version, version)
    assert [event["type"] for event in back.update["events"]][:3] == ["dealt", "played", "said"]
    assert back.update["recap"] and back.greeting["table"] == ana.table["table"]
    assert notices(ana)[-2:] == [("away", "Beto"), ("back", "Beto")]


async def test_only_the_token_opens_a_seat(host):
    ana, beto = await host.playing(TWO)
    await drop(beto, ana)
    namesake = await host.player("Beto")
    assert await namesake.refused("join", table=ana.table["table"], seat=1) == "name_taken"
    assert namesake.update is None
    stranger = await host.client().open()
    for token in ("", "ñ", beto.token[:-1], "0" * 48):
        assert (
            await stranger.refused("hello", protocol=1, name="Beto", token=token) == "unknown_token"
        )
    assert all(beto.token.encode() not in file.read_bytes() for file in host.data_dir.iterdir())


async def test_the_newest_connection_wins_and_the_old_one_is_told_why(host):
    ana, beto = await host.playing(TWO)
    newer = await host.player("Ana", ana.token)
    assert await ana.closed() == CloseCode.REPLACED
    assert "newer connection" in ana.socket.close_reason
    await newer.play("truco")
    await beto.sync()
    assert beto.table["seats"][0]["connected"]


async def test_a_bot_stands_in_until_he_returns(fast_host):
    ana, beto = people = await fast_host.playing(TWO)
    await play(people, "0 envido")
    assert await ana.refused("stand_in", seat=1) == "not_away"
    await drop(beto, ana)
    await ana.ok("stand_in", seat=1)
    await ana.until(lambda: ana.view["call"] != {"action": "envido", "seat": 0})
    assert ana.table["seats"][1]["stand_in"] and ("stand_in", "Beto") in notices(ana)
    await beto.connect()
    table = fast_host.lobby.tables[ana.table["table"]]
    await eventually(lambda: table.room.seats[1].stand_in is None)
    await ana.sync()
    await drop(beto, ana)
    assert not ana.table["seats"][1]["stand_in"] and not table.bots.recipients()


async def test_a_seat_is_handed_to_the_same_friend_on_another_device(host):
    ana, beto = people = await host.playing(TWO)
    await play(people, "0 truco")
    await drop(beto, ana)
    phone = await host.player("Beto")
    await phone.ok("claim", table=ana.table["table"], seat=1)
    await ana.ok("answer_claim", seat=1, allow=True)
    await phone.sync()
    assert (phone.view["seat"], phone.view["call"]) == (1, beto.view["call"])
    await beto.connect()
    assert "table" not in beto.greeting
    assert (await beto.act("quiero"))["code"] == "not_at_table"


async def test_nobody_sees_two_seats_in_one_match(host):
    ana, beto, *_ = await host.playing(FOUR)
    table = ana.table["table"]
    await ana.ok("remove", seat=2)
    assert await ana.refused("join", table=table, seat=2) == "other_seat"
    await beto.ok("leave")
    assert await beto.refused("join", table=table) == "other_seat"


async def test_the_controls_move_on_while_the_owner_is_away(host):
    ana, beto, caro, _ = await host.playing(FOUR)
    await drop(ana, caro)
    assert caro.table["owner"] == 1 and ("owner", "Beto") in notices(caro)
    await beto.ok("stand_in", seat=0)
    await ana.connect()
    assert ana.table["owner"] == 0


async def test_an_abandoned_table_leaves_memory_and_comes_back_with_its_people(host):
    ana, beto = people = await host.playing(TWO)
    await play(people, "0 real_envido")
    view = beto.view
    table = host.lobby.tables[ana.table["table"]]
    await ana.drop()
    await beto.drop()
    await eventually(lambda: not any(each.connections for each in table.attendance.values()))
    host.clock.advance(Limits.abandoned_seconds)
    await eventually(lambda: not host.lobby.tables)
    await beto.connect()
    assert beto.view == view
    await beto.play("quiero")


async def test_a_finished_table_leaves_memory_as_soon_as_everyone_has_gone(host):
    ana, beto = await host.playing(TWO)
    await ana.ok("concede")
    await ana.drop()
    await beto.drop()
    await eventually(lambda: not host.lobby.tables)
    await host.restart()
    assert not host.lobby.tables
    await beto.connect()
    assert (beto.view["winner"], beto.table["tally"]) == (1, [0, 1])
