"""The log: the narration, the table's news and the chat, newest last."""

from collections.abc import Iterator
from itertools import groupby
from typing import get_args

from rich.style import Style

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas, Span, wrap
from truco_client.draw.names import seat_name
from truco_client.draw.scene import Scene, allegiance
from truco_client.session.cover import is_secret
from truco_client.session.table_log import Happening, is_a_bots_reply
from truco_client.words.texts import Texts
from truco_protocol import events
from truco_protocol.messages import ChatLine, TournamentOpened

_HEADINGS = (events.Dealt, events.DuelStarted)
# A short log keeps its rows for calls, points and talk.
_ROWS_FOR_EVERY_CARD = 24
_ON_THE_FELT = events.TrickEnded, events.Shown, events.DuelStarted, events.HandEnded, events.Recited
_STYLES = {
    **dict.fromkeys(_HEADINGS, palette.BOLD),
    events.Played: palette.MUTED,
    events.Said: palette.GOLD,
    events.MatchEnded: palette.GOLD,
    events.Signalled: palette.SIGNAL,
    **dict.fromkeys(get_args(events.Talk), palette.SIGNAL),
    events.HandEnded: palette.BOLD,
    events.Recited: palette.SIGNAL,
    events.Notice: palette.MUTED,
    events.TableNews: palette.MUTED,
}


def _style(happening: Happening) -> Style:
    match event := happening.what:
        case events.Scored() if happening.table:
            own = happening.table.teams[happening.seat or 0]
            return allegiance(own in (event.team, happening.told.partner)) + palette.BOLD
        case events.Notice(kind="away" | "storage" | "timed_out"):
            return palette.WARNING
        case events.TableNews(kind="claimed" | "claimed_own" | "offered_seat"):
            return palette.GOLD
        case events.TableNews() if is_a_bots_reply(event):
            return palette.ATTENTION
    return _STYLES.get(type(event), palette.PLAIN)


def log_line(texts: Texts, happening: Happening) -> Span:
    if isinstance(line := happening.what, ChatLine):
        key = "chat.line" if line.to == "all" else "chat.team_line"
        return texts(key, name=line.name, text=line.text), palette.CHAT
    if isinstance(line, TournamentOpened):
        return texts("tournament.opened", name=line.tournament.organiser), palette.GOLD
    mark = "» " if isinstance(happening.what, _HEADINGS) else ""
    return mark + texts.said(happening.told.line), _style(happening)


def _is_on_the_felt(what: object) -> bool:
    match what:
        case events.Played() | events.Discarded():
            return not what.by_clock
        case events.Spoke():
            return what.tanto is None
    return isinstance(what, _ON_THE_FELT)


def _newest_first(scene: Scene, is_short: bool) -> Iterator[Span]:
    """A seat's run of señas shares one line, without the gestures."""

    def signaller(happening: Happening) -> int | None:
        event = happening.what
        return event.seat if isinstance(event, events.Signalled) and not event.caught else None

    texts = scene.texts
    entries = (
        each
        for each in reversed(scene.table_log.entries)
        if not (is_short and _is_on_the_felt(each.what))
        and not (scene.is_covered and is_secret(each.what))
    )
    for seat, run in groupby(entries, signaller):
        if seat is None:
            yield from (log_line(texts, happening) for happening in run)
            continue
        happenings = list(run)
        given = [each.what.signal for each in happenings if isinstance(each.what, events.Signalled)]
        meanings = ", ".join(texts.word("meaning", each) for each in dict.fromkeys(given[::-1]))
        name = seat_name(texts, happenings[0].table or scene.table, seat, 48)
        yield texts("chat.line", name=name, text=f"«{meanings}»"), palette.SIGNAL


def _last_lines(scene: Scene, width: int, wanted: int) -> list[Span]:
    lines: list[Span] = []
    for text, style in _newest_first(scene, is_short=wanted < _ROWS_FOR_EVERY_CARD):
        for verse in reversed(text.splitlines()):
            lines += [(line, style) for line in reversed(wrap(verse, width, indent=1))]
        if len(lines) >= wanted:
            break
    return lines[:wanted][::-1]


def draw_log(canvas: Canvas, scene: Scene) -> None:
    if canvas.height < 2:
        return
    canvas.write(0, 0, "─" * canvas.width, palette.FAINT)
    lines = _last_lines(scene, canvas.width, canvas.height - 1)
    # Pin the last chat line: an envido would push it out of so short a log unread.
    last = scene.table_log.last_chat
    if last and not (scene.is_covered and is_secret(last.what)):
        chat, its_style = log_line(scene.texts, last)
        if not any(style == its_style for _, style in lines):
            most = 2 if its_style == palette.CHAT else 3
            pinned = wrap(chat, canvas.width, indent=1)[:most]
            lines[: len(pinned)] = [(line, its_style) for line in pinned]
    for y, (line, style) in enumerate(lines, 1):
        canvas.write(0, y, line, style)
    canvas.on_click("pageup")
