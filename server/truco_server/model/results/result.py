"""How a match ended."""

from dataclasses import asdict, dataclass

from truco_protocol.settings import HouseRules
from truco_protocol.tables import PastMatch
from truco_server.model.results.sittings import Sittings, names_for_result, people_of


@dataclass(frozen=True, slots=True)
class Result:
    ended: int  # Unix time.
    score: tuple[int, ...]
    winner: int
    conceded: bool
    conceded_by: str = ""
    annulled: bool = False  # A tournament's organiser stopped it, or gave it to the other side.
    unconfirmed: bool = False  # A tournament's sheet, which is not yet in the history.

    def listed(self, match: int, rules: HouseRules, sittings: Sittings) -> PastMatch:
        names = names_for_result(sittings)
        people = people_of(sittings)
        earlier = tuple(
            tuple(each.name for each in people if each.seat == seat and each.name != name)
            for seat, name in enumerate(names)
        )
        own = {name: each for name, each in asdict(self).items() if name != "unconfirmed"}
        held = {each.seat for each in people}
        bots = tuple(seat for seat, name in enumerate(names) if name and seat not in held)
        return PastMatch(
            match=match, names=names, earlier=earlier, bots=bots, **asdict(rules), **own
        )
