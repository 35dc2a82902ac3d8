"""The log: the narration, the table's news and the chat, newest last."""

from truco_client.tui.draw import palette
from truco_client.tui.draw.canvas import Canvas, Span, wrap
from truco_client.tui.narration import narrate
from truco_client.tui.scene import Scene


def log_lines(scene: Scene, width: int, wanted: int | None = None) -> list[Span]:
    """The last `wanted` lines, or all of them."""
    lines: list[Span] = []
    for entry in reversed(scene.story.entries):
        if told := narrate(scene.texts, entry):
            text, style = told
            lines += [(line, style) for line in reversed(wrap(text, width, indent=1))]
        if wanted is not None and len(lines) >= wanted:
            break
    return lines[:wanted][::-1]


def draw_log(canvas: Canvas, scene: Scene) -> None:
    canvas.write(0, 0, "─" * canvas.width, palette.FAINT)
    lines = log_lines(scene, canvas.width, canvas.height - 1)
    # A few cards would push a message out of so short a log before anyone had read it.
    chat = scene.story.last_chat and narrate(scene.texts, scene.story.last_chat)
    if chat and not any(style == palette.CHAT for _, style in lines):
        pinned = wrap(chat[0], canvas.width, indent=1)[:2]
        lines[: len(pinned)] = [(line, palette.CHAT) for line in pinned]
    for y, (line, style) in enumerate(lines, 1):
        canvas.write(0, y, line, style)
    canvas.on_click("pageup")
