"""A person's record in words, beside the chart of their rating."""

from datetime import datetime

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas, Span
from truco_client.draw.chart import draw_ratings
from truco_client.words.texts import Texts
from truco_protocol.people import Person

_WORDS_WIDTH = 38
_FIGURES = ("envidos_won", "trucos_declined", "shutouts")


def draw_record(canvas: Canvas, texts: Texts, person: Person) -> None:
    words = canvas.area(0, 1, _WORDS_WIDTH - 3, canvas.height - 1)
    for y, line in enumerate(_results(texts, person)):
        words.write(0, y, *line)
    if person.titles:
        days = (datetime.fromtimestamp(each.ended) for each in person.titles)
        dates = ", ".join(day.strftime(texts("tui.tournament.day")) for day in days)
        words.write(
            0, 3, f"{texts('tournament.titles')}: {len(person.titles)} ({dates})", palette.GOLD
        )
    words.write(0, 4, texts("person.figures", count=person.figures.matches), palette.MUTED)
    shown = _FIGURES[-1:] if person.figures.unrecorded == person.figures.matches else _FIGURES
    for y, figure in enumerate(shown, 5):
        words.write(0, y, texts(f"person.{figure}"))
        words.right(y, str(getattr(person.figures, figure)), palette.BOLD)
    chart = canvas.area(_WORDS_WIDTH, 1, canvas.width - _WORDS_WIDTH, canvas.height - 1)
    if person.rating is None or not person.ratings:
        chart.paragraph(0, texts("person.unrated"), palette.MUTED)
        return
    x = chart.write(0, 0, texts("person.rating", rating=person.rating), palette.GOLD)
    chart.write(x + 2, 0, texts("person.chart"), palette.MUTED)
    draw_ratings(chart.rows(1, chart.height - 1), person.ratings)


def _results(texts: Texts, person: Person) -> list[Span]:
    lines = []
    if person.played:
        lines.append((texts("person.record", won=person.won, played=person.played), palette.BOLD))
    if count := abs(person.streak):
        key = f"person.streak.{'won' if person.streak > 0 else 'lost'}{'.one' * (count == 1)}"
        lines.append((texts(key, count=count), palette.PLAIN))
    if person.bot_played:
        with_bots = texts("person.with_bots", won=person.bot_won, played=person.bot_played)
        lines.append((with_bots, palette.PLAIN))
    return lines
