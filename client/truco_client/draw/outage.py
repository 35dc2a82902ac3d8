"""The notice shown while disconnected. It covers the banner and the offers, which may be stale."""

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas, wrap
from truco_client.network.problems import Problem
from truco_client.words.texts import Texts


def draw_outage(
    canvas: Canvas,
    texts: Texts,
    cause: Problem | None,
    may_restart: bool,
    rows: int,
    way_on: str = "",
) -> None:
    """`way_on` says how the match can go on without its host."""
    why = texts.problem(cause) if cause else ""
    if cause and cause.key == "network.refused":  # The address was right a moment ago.
        why = texts("tui.own_server_down" if may_restart else "tui.server_down")
    lines = [texts("link.reconnecting"), *wrap(why, canvas.width - 2)]
    lines += wrap(way_on, canvas.width - 2) if way_on else []
    rows = max(len(lines), rows)
    strip = canvas.rows(canvas.height - rows, rows)
    strip.fill(palette.ALARM)
    strip.on_click("g" if may_restart or way_on else "")
    for y, line in enumerate(lines, (rows - len(lines)) // 2):
        strip.centre(y, (line, palette.PLAIN))
