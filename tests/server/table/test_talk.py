import pytest

from tests.support.deals import FOUR, SIX, TWO
from tests.support.host import play, sync
from truco_server.table.timer import RESULT_SECONDS

TEAM_TALK = [
    {"type": "chat", "text": "tengo el ancho", "to": "team"},
    {"type": "signal", "signal": "wink"},
    {"type": "phrase", "phrase": "come_to_me"},
    {"type": "phrase", "phrase": "my_tanto", "tanto": 31},
]


async def with_watcher(host, **settings):
    people = await host.playing(FOUR, **settings)
    watcher = await host.player("Gala")
    await watcher.ok("watch", table=people[0].table["table"])
    everyone = [*people, watcher]
    await sync(everyone)
    for each in everyone:
        each.messages.clear()
    return everyone


async def test_table_chat_reaches_everyone_once_and_moves_no_version(host):
    everyone = await with_watcher(host)
    for _ in range(2):
        await everyone[1].ok("chat", id="resent", text="[/x] ¡che!")
    await sync(everyone)
    line = {"type": "chat", "name": "Beto", "seat": 1, "to": "all", "text": "[/x] ¡che!"}
    assert all(each.received("chat") == [line] and each.version == 1 for each in everyone)


@pytest.mark.parametrize("talk", TEAM_TALK)
async def test_team_talk_sends_rivals_and_watchers_nothing_at_all(host, talk):
    ana, beto, caro, dani, watcher = everyone = await with_watcher(host)
    views = [each.view for each in (beto, dani, watcher)]
    await ana.ok(**talk)
    await sync(everyone)
    assert len(caro.messages) == 1
    assert beto.messages == dani.messages == watcher.messages == []
    assert [(await each.connect()).view for each in (beto, dani, watcher)] == views
    assert await watcher.refused(**talk) in ("no_team_talk", "not_seated")


async def test_a_sena_stays_for_the_hand(host):
    ana, _, caro, _ = people = await host.playing(FOUR)
    for signal in ("wink", "kiss", "wink"):
        await ana.ok("signal", signal=signal)
    await play(people, "0 play 4o, 1 mazo")
    await caro.connect()
    assert [(each["seat"], each["signal"]) for each in caro.view["signals"]] == [
        (0, "wink"),
        (0, "kiss"),
    ]
    host.clock.advance(RESULT_SECONDS)
    await caro.until(lambda: caro.view["deal"] == 2)
    assert caro.view["signals"] == []


@pytest.mark.parametrize(("catch", "expected"), [(False, range(1)), (True, range(8, 35))])
async def test_rivals_catch_a_sena_now_and_then_only_if_the_table_allows(host, catch, expected):
    ana, beto, caro, dani, watcher = everyone = await with_watcher(host, catch_signals=catch)
    for _ in range(100):
        await ana.ok("signal", signal="wink")
    await sync(everyone)
    assert len(beto.events("signalled") + dani.events("signalled")) in expected
    assert not any(event["caught"] for event in ana.events("signalled") + caro.events("signalled"))
    assert watcher.messages == []


async def test_pica_pica_has_no_team_talk(host):
    people = await host.playing(SIX, SIX)
    await play(people, "0 play 4o, 1 play 6e, 2 play 2e, 3 play 4e, 4 envido, 5 real_envido")
    await play(people, "4 quiero, 4 mazo")
    host.clock.advance(RESULT_SECONDS)
    await people[0].until(lambda: people[0].view["pica_pica"])
    assert people[0].view["duels"] == [[1, 4], [2, 5], [3, 0]]
    for each in people[:2]:  # One who waits, and one who duels.
        for talk in TEAM_TALK:
            assert await each.refused(**talk) == "no_team_talk"
        await each.ok("chat", text="¡vamos!")


PHONE_TEXTS = [
    "no sé 🤷\u200d♂\ufe0f",
    "❤\ufe0f\u200d🔥",
    "\U0001fa75",
    "\U0001faff",  # Not an emoji yet, in any Python.
    "a\u00a0b\u202fc",
    "🏴\U000e0067\U000e0062\U000e007f",
    "1\ufe0f\u20e3 \uf8ff",
]


@pytest.mark.parametrize("text", PHONE_TEXTS, ids=ascii)
async def test_names_and_chat_take_what_a_phone_types(host, text):
    ana = await host.player(text)
    await ana.ok("create", players=2)
    await ana.ok("chat", text=text)
    assert [(line["name"], line["text"]) for line in ana.received("chat")] == [(text, text)]


async def test_invisible_litter_is_dropped_and_overrides_reach_nobody(host):
    ana = await host.player("\u200eA\u00adna\ufeff")
    await ana.ok("create", players=2)
    await ana.ok("chat", text="ho\u200bla")
    for mark in "\u202a\u202d\u202e\u2066\u2069\u2028\x85\x00":
        assert await ana.refused("chat", text=f"a{mark}b") == "bad_chat"
    assert [(line["name"], line["text"]) for line in ana.received("chat")] == [("Ana", "hola")]


async def test_the_view_says_who_may_talk_to_a_team(host):
    def may(client):
        return client.view["team_chat"], client.view["team_talk"]

    assert may((await host.playing(TWO))[0]) == (False, False)
    ana, *_ = await host.playing(SIX, SIX)
    assert may(ana) == (True, True)
    watcher = await host.player("Gala")
    await watcher.ok("watch", table=ana.table["table"])
    assert may(watcher) == (False, False)
    await ana.play("mazo")
    assert may(ana) == (True, False)


async def test_under_a_truco_it_is_the_pie_who_asks_for_the_envido(host):
    host.guides = True
    _, beto, _, dani = people = await host.playing(FOUR)
    await play(people, "0 play 4o, 0 truco")
    assert "call_envido" in dani.view["phrases"] and "call_envido" not in beto.view["phrases"]
    assert [bool(each.update["words"].get("envido_first")) for each in people] == [0, 0, 0, 1]


async def test_only_the_phrases_that_make_sense_are_offered(host):
    ana, beto, caro, dani = people = await host.playing(FOUR)
    about_calls = {"call_truco", "dont_call", "ask_tanto", "my_tanto"}
    assert set(ana.view["phrases"]) == {"play_high", "going_to_you", "call_envido", *about_calls}
    assert set(caro.view["phrases"]) == {"play_high", "come_to_me", *about_calls}
    await play(people, "0 play 4o, 1 play 7c, 2 play 6o")
    assert "tie_it" not in beto.view["phrases"] and "play_high" not in dani.view["phrases"]
    await play(people, "3 play 12b, 3 play 11b")
    assert set(ana.view["phrases"]) == {
        "play_high",
        "going_to_you",
        "tie_it",
        "call_truco",
        "dont_call",
        "fold",
    }


async def test_a_partners_question_has_its_answer_at_hand_until_he_throws(host):
    ana, _, caro, _ = people = await host.playing(FOUR)
    await play(people, "0 play 4o, 1 play 7c")
    for kind in ("consult", "ask_cards"):
        await caro.ok(kind)
    await ana.sync()
    assert (ana.view["owes_tanto"], ana.view["owed_signals"]) == (True, ["closed_eyes"])
    await caro.ok("consult", call="truco")
    await play(people, "2 play 6o")
    assert "advise" not in ana.view and not ana.view["owes_tanto"]


async def test_a_replay_has_your_own_teams_talk_and_each_hands_points(host):
    ana, beto, caro, _ = people = await host.playing(FOUR)
    await caro.ok("signal", signal="kiss")
    await play(people, "0 play 4o")
    await caro.ok("phrase", phrase="come_to_me")
    await play(people, "1 mazo")
    await beto.ok("concede")
    await host.restart()
    for client, told in (ana, ["signalled", "phrased"]), (beto, []), (host.client("Gala"), []):
        replay = (await (await client.connect()).ok("replay", match=1))["replay"]
        assert [each["type"] for step in replay["steps"] for each in step["talk"]] == told
        assert len(replay["steps"][-1]["view"]["signals"]) == bool(told)
        assert replay["scores"] == [[2, 0]]
