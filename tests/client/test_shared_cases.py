"""The terminal's half of what both clients must do alike. None of it needs a screen."""

import json
from functools import partial

import pytest

from tests.support import shared_cases
from tests.support.clock import ManualClock
from truco_client.session.conventions import CALL_KEYS, CARD_KEYS
from truco_client.session.event_queue import EventQueue
from truco_client.session.gate import Control, Gate
from truco_client.session.place import Place
from truco_protocol.guides import TableGuide
from truco_protocol.wire import parse_message


def place_of(frame):
    update = parse_message(json.dumps(frame))
    return Place(update.table, update.view, update.version)


@pytest.mark.parametrize("name", shared_cases.GATE_CASES)
async def test_the_gate(host, name):
    clock, outcomes = ManualClock(), []
    gate = Gate(clock.now, clock.call_later, lambda rejection: outcomes.append(rejection.upper()))

    def control(does, **nature):
        return Control("", "", partial(outcomes.append, does), **nature)

    keys = {key: control(action, sends=True, action=action) for action, key in CALL_KEYS.items()}
    keys |= dict.fromkeys(CARD_KEYS, control("play", sends=True, action="play"))
    keys |= {key: control(key, sends=key == "4") for key in ("s", "4", "enter", "escape")}
    verbs = {
        "watch": lambda frame: gate.set_place(place_of(frame)),
        "wait": lambda milliseconds: clock.advance(milliseconds / 1000),
        "key": lambda key: gate.press(key, keys.get(key)),
        "tap": lambda on: gate.tap(on, control(on, action=on if on in CALL_KEYS else None)),
        "cover": lambda _: gate.window_changed(covered=True),
        "uncover": lambda _: gate.window_changed(covered=False),
        "show": gate.set_targets,
        "withdraw": gate.withdraw,
    }
    for verb, argument in await shared_cases.gate_steps(host, shared_cases.GATE_CASES[name]):
        verbs[verb](argument)
    assert shared_cases.as_given(outcomes) == shared_cases.GATE_CASES[name]["gives"]


async def test_a_move_is_told_a_step_at_a_time(host):
    for name, steps in (await shared_cases.event_queue_cases(host)).items():
        clock = ManualClock()
        event_queue = EventQueue(clock.now)
        for step in steps:
            if isinstance(step, dict):
                event_queue.add(parse_message(json.dumps(step)), TableGuide())
                place = place_of(step)
                continue
            clock.advance(step[0])
            event_queue.release_due()
            shown = event_queue.as_shown(place)
            view, hand = shown.view, shown.hand
            facts = len(hand.spoken), len(view.hands), hand.over, view.awaited, shown.phase
            assert [list(view.score), *facts] == step[1], name
