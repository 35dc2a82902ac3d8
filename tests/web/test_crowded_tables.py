"""However much is said at once, nothing covers a name, a card or a hint."""

from random import Random

import pytest

from tests.support.client import modest_choice
from tests.support.host import sync
from tests.support.page_layout import FAULTS, THUMB
from truco_protocol.actions import SIGNALS

pytestmark = pytest.mark.asyncio(loop_scope="session")

NAMES = ["Juan Pérez", "Juan Gómez", "María de los Ángeles", "Bartolomé Mitre", "Eli", "Fede"]
POSITIONS = 45
# The part of each name that is in view, without any that an ellipsis stands for.
NAMES_IN_VIEW = """() => [...document.querySelectorAll(".plate .name")].map((name) =>
  [...name.querySelectorAll(".fitted > span")].map((part) => {
    const range = new Range(), { right } = part.getBoundingClientRect();
    const edge = part.scrollWidth > part.clientWidth ? right - 11 : right + 1;
    return [...part.textContent].filter((_, at) => {
      range.setStart(part.firstChild, at);
      range.setEnd(part.firstChild, at + 1);
      return range.getBoundingClientRect().right <= edge;
    }).join("");
  }).join("…"))"""


async def chatter(person, rng):
    view = person.view
    if view["team_talk"]:
        for signal in rng.sample(SIGNALS, rng.choice([0, 0, 1, 3])):
            await person.ok("signal", signal=signal)
        if (phrase := rng.choice([None, *view["phrases"]])) is not None:
            await person.ok("phrase", phrase=phrase, tanto=28 if phrase == "my_tanto" else None)
    if topic := view.get("advise"):
        await person.ok("advise", advice=rng.choice(topic["advice"]))
    if rng.random() < 0.2:
        await person.ok("chat", text="pasame las papas que se enfrían " * rng.choice([1, 4]))


@pytest.mark.parametrize(("players", "seed"), [(6, 1), (6, 2), (6, 3), (4, 4), (3, 5), (2, 6)])
async def test_nothing_covers_a_name_a_card_or_a_hint(host, new_guest, monkeypatch, players, seed):
    monkeypatch.setattr("tests.support.host.NAMES", NAMES)
    rng = Random(seed)
    people = await host.playing(players=players, hints=True, flor=True)
    seat = seed % players
    guest = await (await new_guest()).take_over(people[seat])
    others, kinds = [each for each in people if each is not people[seat]], set()
    for _ in range(POSITIONS):
        await sync(others)
        if others[0].view["winner"] is not None:
            break
        if (awaited := others[0].view["awaited"]) is None:
            deal = others[0].view["deal"]
            host.clock.advance(60)
            await others[0].until(lambda deal=deal: others[0].view["deal"] > deal)
            continue
        for person in others:
            await chatter(person, rng)
        await guest.page.evaluate("skipped += 20_000")  # Past the telling of any tantos.
        await guest.catch_up(others[0].version)
        if awaited == seat:
            await guest.run("screens/table/coach.js", "askForAHint", guest.update)
        await guest.round_trip()
        assert await guest.page.evaluate(FAULTS, THUMB) == []
        assert len(set(names := await guest.page.evaluate(NAMES_IN_VIEW))) == players, names
        kinds |= {each for each in (".tip", ".bubble") if await guest.page.locator(each).count()}
        offers = guest.view["offers"] if awaited == seat else people[awaited].view["offers"]
        moves = [f"{each['action']} {each.get('card', '')}".strip() for each in offers]
        action, _, card = modest_choice(moves, rng).partition(" ")
        move = {"seen": others[0].version, "action": action, "card": card or None}
        if awaited == seat:
            await guest.run("session/server_session.js", "send", {"type": "act", **move})
        else:
            await people[awaited].ok("act", **move)
    assert kinds == {".tip", ".bubble"}
