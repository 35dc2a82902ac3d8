"""What a person may take away of the record, or show to another. These block, like the index."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from truco_protocol.results import PARTS, RecordPart
from truco_server.history.index import MatchIndex
from truco_server.storage.archive import Device

RESULTS_IN_A_REPLY = 600  # Or one part more. It must fit in an outbox.


class AtTheTable(NamedTuple):
    player: str
    name: str
    device: Set[str]


def parts_lacking(
    index: MatchIndex, device: Device, have: Sequence[str], host: str
) -> tuple[list[RecordPart], bool]:
    """The first of them, and whether there are more."""
    stamps = defaultdict(list)
    for stamp in sorted(index.results.revisions(device).items()):
        stamps[stamp[0] % PARTS].append(stamp)
    digests = {part: _digest(stamps[part]) for part in range(PARTS)}
    theirs = dict(enumerate(have))
    differing = [part for part, digest in digests.items() if digest != theirs.get(part, "")]
    chosen, numbers = [], set[int]()
    for part in differing:
        if len(numbers) < RESULTS_IN_A_REPLY:
            chosen.append(part)
            numbers.update(number for number, _ in stamps[part])
    results = index.results.to_share(numbers, host)
    return [
        RecordPart(part, digests[part], [results[n] for n, _ in stamps[part] if n in results])
        for part in chosen
    ], len(chosen) < len(differing)


def to_show(index: MatchIndex, voucher: Device, name: str) -> list[int]:
    """The private results that the voucher sees, and that have that name."""
    index.catch_up()
    person = index.merges.person_of(name)
    matches = index.sight(voucher).among(index.matches_of(person))
    titles = index.results.titles(voucher).items()
    return [
        *(each.number for each in matches if each.locked_table),
        *(n for n, each in titles if person in map(index.merges.person_of, each.champions)),
    ]


def whom_to_ask_about(
    index: MatchIndex, askers: Sequence[AtTheTable], seated: Sequence[AtTheTable]
) -> Mapping[str, list[str]]:
    """By player, the names of those who can't see some private match of theirs that has them."""
    index.catch_up()
    names = defaultdict(list)
    for guest in seated if index.has_private_matches else ():
        private = [
            e for e in index.matches_of(index.merges.person_of(guest.name)) if e.locked_table
        ]
        seen = {each.number for each in index.sight(guest.device).among(private)}
        hidden = [each for each in private if each.number not in seen]
        for asker in askers if hidden else ():
            is_new = not index.results.has_answered(asker.player, guest.player)
            if is_new and index.sight(asker.device).among(hidden):
                names[asker.player].append(guest.name)
    return names


def _digest(stamps: list[tuple[int, int]]) -> str:
    return hashlib.sha256(repr(stamps).encode()).hexdigest()[:16] if stamps else ""
