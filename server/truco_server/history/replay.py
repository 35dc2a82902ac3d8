"""Stepping through a match again, seeing only what the player saw, unless its people all agree."""

from collections import deque
from collections.abc import Iterator
from dataclasses import asdict, replace

from truco_protocol.errors import Refused
from truco_protocol.events import NewsKind, Signalled, TableNews, Talk
from truco_protocol.messages import Bluff, ReplayedDeal, ReplayStep
from truco_protocol.views import View
from truco_server.model.games.bluffs import bluff_that_worked
from truco_server.model.games.cards import CardGame
from truco_server.model.games.game import Game
from truco_server.model.games.team_talk import after_hearing
from truco_server.model.receipt import Receipt
from truco_server.model.results.heard import Heard
from truco_server.model.results.sittings import (
    Sittings,
    names_at,
    people_of,
    seat_during,
    yet_to_agree,
)
from truco_server.records.lines import SeatMove
from truco_server.storage import writes
from truco_server.storage.archive import Archive, Device, StoredMatch
from truco_server.storage.journal import Store

SHEET_STEPS = 1000  # More than a sheet can have, but earlier releases set no limit.


def replay(
    archive: Archive, number: int, deal: int, player: str, device: Device, running: int | None
) -> ReplayedDeal:
    """Of unfinished matches, a player may see only the one `running` at his own table."""
    stored = archive.match(number, None if number == running else device)
    if stored is None or (stored.result is None and number != running):
        raise Refused("no_such_match", f"There is no finished match {number}.")
    stored = stored.as_played()
    if stored.start.rules.real_cards:
        if deal > 1:
            raise Refused("no_such_match", f"Match {number} is a sheet, with one deal.")
        return _of_a_sheet(stored, number, player)
    games = list(stored.games())
    deals = games[-1].deal
    if deal > deals:
        raise Refused("no_such_match", f"Match {number} has {deals} deals.")
    seat = seat_during(stored.sittings, player, deal)
    of_deal = [game for game in games if game.deal == deal]
    entries = (e for e, game in zip(stored.entries, games, strict=True) if game.deal == deal)
    names = [names_at(stored.sittings, game) for game in of_deal]
    steps = [
        ReplayStep(
            list(game.news),
            _view(game, seat),
            None if now == names[0] else now,
            entry.by if isinstance(entry, SeatMove) else None,
        )
        for game, now, entry in zip(of_deal, names, entries, strict=True)
    ]
    _add_talk(steps, of_deal, [each for each in archive.talk(number) if seat in each.seats])
    told = ReplayedDeal(
        match=number,
        deal=deal,
        deals=deals,
        names=names[0],
        steps=steps,
        scores=tuple({game.deal: game.score for game in games}.values()),
        **asdict(stored.start.rules),
    )
    if stored.result is None:
        return told
    if undecided := yet_to_agree(stored.sittings, archive.agreed_to_reveal(number)):
        return replace(
            told,
            undecided=tuple(each.name for each in people_of(tuple(undecided))),
            may_reveal=any(each.player == player for each in undecided),
        )
    dealt = [each for each in games if isinstance(each, CardGame)]
    hand = next(each for each in reversed(dealt) if each.deal == deal).match.hand
    assert hand
    bluffs = tuple(_bluffs(dealt, stored.sittings))
    return replace(told, cards=hand.cards, discarded=hand.discarded, bluffs=bluffs)


def _of_a_sheet(stored: StoredMatch, number: int, player: str) -> ReplayedDeal:
    """Only its last step lists the marks, since each step's list would repeat the one before."""
    games, seat = deque(stored.games(), SHEET_STEPS), seat_during(stored.sittings, player, 1)
    steps = [ReplayStep(list(game.news), _view(game, seat)) for game in games]
    for step in steps[:-1]:
        step.view.sheet = None
    return ReplayedDeal(
        match=number,
        deal=1,
        deals=1,
        names=names_at(stored.sittings, games[-1]),
        steps=steps,
        scores=(games[-1].score,),
        **asdict(stored.start.rules),
    )


def _view(game: Game, seat: int | None) -> View:
    return View(**vars(game.public_view()), **vars(game.private_view(seat, (), ())))


def _add_talk(steps: list[ReplayStep], games: list[Game], heard: list[Heard]) -> None:
    signals: list[Signalled] = []
    standing: list[Talk] = []
    for step, game in zip(steps, games, strict=True):
        standing = game.talk_that_stands(standing)
        for said in (each.said for each in heard if each.version == game.version):
            step.talk.append(said)
            if not isinstance(said, Signalled):
                standing = after_hearing(standing, said)
            elif said not in signals:
                signals.append(said)
        step.view.signals, step.view.talk = tuple(signals), list(standing)


def _bluffs(games: list[CardGame], sittings: Sittings) -> Iterator[Bluff]:
    for game in games:
        if call := bluff_that_worked(game):
            name = names_at(sittings, game)[call.seat]
            yield Bluff(game.match.deals, len(game.states) - 1, name, call.action)


async def reveal(
    archive: Archive, journal: Store, number: int, device: Device, receipt: Receipt
) -> tuple[set[str], list[TableNews]]:
    """Stores one person's agreement. Returns all who have agreed, and the news if it is news."""
    player = receipt.player
    stored = await archive.off_loop(archive.match, number, device)
    if stored is None or stored.result is None:
        raise Refused("no_such_match", f"There is no finished match {number}.")
    if stored.start.rules.real_cards:
        raise Refused("real_cards", "A match with a real deck has no cards to turn up.")
    name = next((each.name for each in stored.sittings if each.player == player), None)
    if name is None:
        raise Refused("not_seated", "Only those who played a match can agree to reveal it.")
    is_news = player not in await archive.off_loop(archive.agreed_to_reveal, number)
    await journal.commit([writes.agree_to_reveal(number, player)] * is_news, receipt)
    agreed = await archive.off_loop(archive.agreed_to_reveal, number)
    kind: NewsKind = "agreed_to_reveal" if yet_to_agree(stored.sittings, agreed) else "revealed"
    return agreed, [TableNews(kind, name)] if is_news else []
