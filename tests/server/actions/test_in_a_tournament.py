"""An organiser and nine others press what a tournament lists, and send what it doesn't."""

from collections import Counter
from random import Random

import pytest

from tests.support.tournament import gathering
from truco_server.tournaments.runner import LIVE_SECONDS

STEPS = 160
WEIGHTS = {"cancel": 0, "hand_controls": 0, "put_out": 0.1, "start": 3, "result": 0.5}


def completed(action, rng, number, state):
    choices = action.get("choices") or [f"Tío {number}"]
    side = next(
        (
            each["teams"].index(action["command"]["winner"])
            for each in state["fixtures"]
            if each["fixture"] == action["command"].get("fixture") and "winner" in action["command"]
        ),
        0,
    )
    size = state["players"] // 2 if state["fixtures"] else 1
    given = {
        "score": [30, 9] if side == 0 else [9, 30],
        "names": [f"Tío {number}{letter}" for letter in "abc"[:size]],
        "by": rng.choice(choices),
        "name": rng.choice(choices),
    }
    return action["command"] | {name: given[name] for name in action["needs"]}


def made_up(rng, state):
    """A command of a menu, with no field that has to be typed."""
    fixture = rng.choice(state["fixtures"] or [{"fixture": 0, "teams": [0, 1]}])
    team = rng.choice(state["teams"] or [{"team": 0, "names": ["Name 2"]}])
    about = {"fixture": fixture["fixture"]}
    return rng.choice(
        [
            {"type": "tournament_start"},
            {"type": "tournament_enter"},
            {"type": "tournament_remove", "name": rng.choice(team["names"])},
            # Before the start a menu takes names off, and after the end it has nobody to withdraw.
            *[{"type": "tournament_withdraw", "team": team["team"]}]
            * (state["phase"] == "playing"),
            {"type": "tournament_withdraw", "team": team["team"], "withdrawn": False},
            {"type": "tournament_result", "winner": rng.choice(fixture["teams"]) or 0} | about,
            {"type": "tournament_real_deck", "real_cards": rng.random() < 0.5} | about,
            {"type": "tournament_confirm"} | about,
        ]
    )


def results_of(state):
    return {each["fixture"]: each["winner"] for each in state["fixtures"] if each["score"]}


@pytest.mark.parametrize(("format", "players"), [("knockout", 2), ("league", 2), ("knockout", 4)])
async def test_the_list_is_what_can_be_done_and_its_warnings_are_true(host, format, players):
    rng, pressed = Random(f"{format}{players}0"), Counter()
    evening = await gathering(host, 8, start=False, format=format, players=players)
    people = [*evening.people.values(), await host.player("Zoe")]
    for number in range(STEPS):
        person = evening.organiser if rng.random() < 0.6 else rng.choice(people)
        host.clock.advance(LIVE_SECONDS)
        before = await evening.state()
        actions = (await person.ok("actions", tournament=evening.code))["actions"]
        actions = [each for each in actions if each["name"] != "partner"]
        chance = rng.random()
        if chance < 0.1 and (tables := await evening.open_fixtures()):
            await person.send("join", table=rng.choice(tables)["table"])
        elif chance < 0.4:
            command = made_up(rng, before)
            reply = await person.send(**command, tournament=evening.code)
            if reply["type"] == "ok" and await evening.state() != before:
                assert any(command.items() <= e["command"].items() for e in actions), command
                pressed["made up"] += 1
        elif any(weights := [WEIGHTS.get(each["name"], 1) for each in actions]):
            (action,) = rng.choices(actions, weights)
            pressed[action["name"]] += 1
            if action.get("needs"):
                trying = completed(action, rng, number, before)
                reply = await person.ok("actions", tournament=evening.code, trying=trying)
                (action,) = reply["actions"]
            await person.ok(**action["command"])
            check_warning(action, before, await evening.state())
    assert pressed.keys() >= {"result", "made up"}


def check_warning(action, before, after):
    """No other match loses its result unless the question said so."""
    kept = results_of(after).keys() | {action["command"].get("fixture")}
    if results_of(before).keys() - kept:
        assert action["command"]["confirm"] and action["question"], action
