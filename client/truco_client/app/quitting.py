"""Quitting. The seat is held; a host also decides what becomes of the server."""

from truco_client.draw import palette
from truco_client.screens.dialogs import choose
from truco_client.screens.page import Shell
from truco_client.session.evening import Evening


async def wind_up(shell: Shell, evening: Evening) -> str | None:
    """What to print on the way out. None if the player decides to stay."""
    texts, server = shell.texts, evening.own_server
    connection = evening.visit.connection if evening.visit else None
    await server.settle()
    # A server that was running before may be meant to stay on.
    stops = server.started_here
    if server.in_use and await server.has_guests(evening.visit.place if evening.visit else None):
        labels = {"k": texts("tui.quit.keep"), "x": texts("tui.quit.stop")}
        key = await choose(shell, texts("tui.quit.ask"), labels)
        if key is None:
            return None
        stops = key == "x"
    if connection:
        await connection.close()
    if stops:
        shell.flash(texts("tui.quit.stopping"), palette.ATTENTION)
        await server.hosting.stop()
    return texts("tui.quit.still_running") if server.in_use and not stops else ""
