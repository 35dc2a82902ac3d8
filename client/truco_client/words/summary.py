"""A table's settings and state, in a few words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from truco_client.session.table_list import is_deserted, spare_seat_count
from truco_client.words.texts import Texts
from truco_protocol.claims import SeatClaim
from truco_protocol.settings import SETTINGS
from truco_protocol.tables import TableInfo
from truco_texts.settings import summaries

if TYPE_CHECKING:
    from truco_client.session.place import Place


def game_summary(texts: Texts, table: TableInfo) -> list[str]:
    return summaries(
        texts, table, (name for name, each in SETTINGS.items() if each.headline or each.tucked)
    )


def seats_summary(texts: Texts, table: TableInfo) -> str:
    if is_deserted(table):
        return texts("tui.home.deserted")
    free = spare_seat_count(table)
    if free:
        return texts("tables.free.one" if free == 1 else "tables.free.many", count=free)
    return texts("phase.playing" if table.phase == "playing" else "tables.full")


def owner_name(table: TableInfo) -> str:
    owner = table.seats[table.owner] if 0 <= table.owner < len(table.seats) else None
    return table.scorekeeper or (owner.name if owner else table.table)


def table_title(texts: Texts, table: TableInfo) -> str:
    if table.tournament:
        return texts("tournament.table", number=table.number)
    return texts("lobby.title", table=table.table)


def start_label(texts: Texts, table: TableInfo) -> str:
    if table.next_up:
        return texts("line.start")
    if table.round not in (None, "partido"):
        return texts.word("round", table.round or "")
    if table.phase == "lobby":
        return texts("lobby.start")
    return texts("series.new" if table.round else "table.revancha")


def dashed(figures: Sequence[int], teams: Sequence[int], gap: str = " ") -> str:
    """A figure for each of those teams, as in `12 - 9`."""
    return f"{gap}-{gap}".join(str(figures[team]) for team in teams)


def tally_text(texts: Texts, table: TableInfo, teams: Sequence[int]) -> str:
    """The matches won by each team. Empty until there is something to show."""
    won = table.series if table.round else table.tally
    in_play = table.round and table.phase == "playing"
    stage = texts.word("round", table.round or "") if in_play else texts("series.title")
    if not any(won) or (table.tournament and not table.round):
        return stage if in_play else ""
    if table.has_gallo():
        key = "tui.gallo.series" if table.round else "tui.gallo.tally"
        return texts(key, round=stage, won=dashed(won, teams, gap=""))
    first, second = (won[team] for team in teams)
    return texts(
        "series.score" if table.round else "table.tally", round=stage, first=first, second=second
    )


def next_up_text(texts: Texts, place: "Place") -> str:
    """Who comes in next, or what a claim or an offer of yours waits for."""
    table = place.table
    if offer := offer_text(texts, place):
        return offer
    if claim := place.own_claim:
        if not claim.asked and (last_resort := table.scorekeeper or table.organiser):
            return texts("claim.waiting", name=last_resort)
        if not claim.asked:
            return texts("claim.waiting_host")
        asked = table.seats[claim.asked[0]]
        is_himself = claim.own and claim.asked == (claim.seat,)
        return texts(
            "claim.waiting_own" if is_himself else "claim.waiting", name=asked and asked.name
        )
    if place.is_next:
        return texts("line.your_seat" if place.phase == "playing" else "line.you_next")
    return texts("line.next", names=", ".join(table.next_up)) if table.next_up else ""


def offer_text(texts: Texts, place: "Place") -> str:
    """The seat that you have offered, or been offered."""
    offer = place.offer_made or place.offer_received
    sitter = place.table.seats[offer.seat] if offer else None
    if not (offer and sitter):
        return ""
    key = "offer.waiting" if place.offer_made else "offer.question"
    return texts(
        "offer.from_next_deal" if offer.accepted else key, name=offer.name, other=sitter.name
    )


def request_text(texts: Texts, place: "Place") -> str:
    """The claim or the offer of a seat that waits for your answer."""
    if claim := place.claim_to_answer:
        return _claim_text(texts, place, claim)
    return offer_text(texts, place) if place.offer_to_answer else ""


def line_wordings(texts: Texts, table: TableInfo) -> list[str]:
    """The line, from all of its names down to the first and how many more."""
    names = [texts("line.away", name=each) if each in table.away else each for each in table.queue]
    wordings = []
    for shown in range(len(names), 0, -1):
        more = texts("line.more", count=len(names) - shown) if shown < len(names) else ""
        wordings.append(f"{texts('line.names', names=', '.join(names[:shown]))} {more}".strip())
    return wordings


def tie_break_text(texts: Texts, place: "Place") -> str:
    """Among three, why only one of two with the same score has won."""
    return texts("gallo.both_arrived") if place.view.score.count(place.table.target) > 1 else ""


def position_text(texts: Texts, place: "Place") -> str:
    if not place.is_in_line:
        return ""
    return texts("line.position", number=place.table.queue.index(place.own_name) + 1)


def _claim_text(texts: Texts, place: "Place", claim: SeatClaim) -> str:
    """Describes a claim to someone who is asked about it."""
    sitter = place.table.seats[claim.seat]
    kind = "claim.yours" if claim.seat == place.view.seat else "news.claimed"
    return texts(
        f"{kind}_own" if claim.own else kind, name=claim.name, other=sitter and sitter.name
    )
