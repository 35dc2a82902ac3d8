"""The page's half of what both clients must do alike."""

import json

import pytest

from tests.support import shared_cases
from tests.web.guest import MODULES

pytestmark = pytest.mark.asyncio(loop_scope="session")

RUN_GATE = """(modules, steps) => {
  const { Gate } = modules["session/gate.js"];
  const { CALL_KEYS, CARD_KEYS } = modules["session/conventions.js"];
  let now = 0;
  const timers = [], outcomes = [];
  const later = (delay, callback) => timers.push([now + delay, callback]);
  const gate = new Gate(() => now, later, (rejection) => outcomes.push(rejection.toUpperCase()));
  const control = (does, nature) => ({ run: () => outcomes.push(does), ...nature });
  const keys = {};
  for (const [action, key] of Object.entries(CALL_KEYS)) {
    keys[key] = control(action, { sends: true, action });
  }
  for (const key of CARD_KEYS) keys[key] = control("play", { sends: true, action: "play" });
  for (const key of ["s", "4", "enter", "escape"]) keys[key] = control(key, { sends: key === "4" });
  const verbs = {
    watch: (update) => gate.setPlace(update),
    wait(milliseconds) {
      now += milliseconds;
      while (timers[0]?.[0] <= now) timers.shift()[1]();
    },
    key: (key) => gate.press(key, keys[key]),
    tap: (on) => gate.tap(on, control(on, { action: on in CALL_KEYS ? on : undefined })),
    cover: () => gate.windowChanged(true),
    uncover: () => gate.windowChanged(false),
    show: (targets) => gate.setTargets(targets),
    withdraw: (keys) => gate.withdraw(keys),
  };
  for (const [verb, argument] of steps) verbs[verb](argument);
  return outcomes;
}"""
RUN_EVENT_QUEUE = """(modules, steps) => {
  const { EventQueue } = modules["session/event_queue.js"];
  let now = 0, place;
  const queue = new EventQueue(() => now, () => {});
  return steps.flatMap((step) => {
    if (Array.isArray(step)) now += 1000 * step[0];
    else queue.add((place = step));
    queue.releaseDue();
    const { view, table } = queue.asShown(place);
    const { spoken, over } = view.hands.at(-1);
    const shown = [view.score, spoken.length, view.hands.length, over, view.awaited, table.phase];
    return Array.isArray(step) ? [shown] : [];
  });
}"""


async def run(page, function, argument):
    return await page.evaluate(f"async (argument) => ({function})({MODULES}, argument)", argument)


async def first_screen(new_guest, **options):
    guest = await new_guest(**options)
    await guest.open()
    await guest.sees("Truco")
    return guest.page


async def test_the_gate(host, new_guest):
    page = await first_screen(new_guest)
    for name, case in shared_cases.GATE_CASES.items():
        outcomes = await run(page, RUN_GATE, await shared_cases.gate_steps(host, case))
        assert shared_cases.as_given(outcomes) == case["gives"], name


async def test_a_move_is_told_a_step_at_a_time(host, new_guest):
    page = await first_screen(new_guest)
    for name, steps in (await shared_cases.event_queue_cases(host)).items():
        shown = [step[1] for step in steps if isinstance(step, tuple)]
        assert await run(page, RUN_EVENT_QUEUE, json.loads(json.dumps(steps))) == shown, name
