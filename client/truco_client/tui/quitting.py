"""Quitting. The seat is held; a host also decides what becomes of the server."""

from typing import TYPE_CHECKING

from truco_client.problems import Problem
from truco_client.tui.draw import palette
from truco_client.tui.screens.dialogs import choose
from truco_client.tui.screens.painted import Painted

if TYPE_CHECKING:
    from truco_client.tui.app import TrucoApp


async def wind_up(app: "TrucoApp") -> bool:
    """False if the player decides to stay."""
    texts = app.texts
    server = app.own_server
    await server.settle()
    # A server that was running before may be meant to stay on.
    stops = server.started_here
    if server.in_use and await _others_are_playing(app):
        labels = {"k": texts("tui.quit.keep"), "x": texts("tui.quit.stop")}
        key = await choose(app, texts("tui.quit.ask"), labels)
        if key is None:
            return False
        stops = key == "x"
    if app.visit:
        await app.visit.connection.close()
    if stops:
        if isinstance(app.screen, Painted):
            app.screen.flash(texts("tui.quit.stopping"), palette.ATTENTION)
        await app.hosting.stop()
    elif server.in_use:
        app.farewell = texts("tui.quit.still_running")
    return True


async def _others_are_playing(app: "TrucoApp") -> bool:
    from truco_client.probe import probe

    address = next(iter(app.hosting.last_address()), None) or await app.hosting.running()
    if address is None:
        return False
    try:
        tables = (await probe(address)).info.tables
    except Problem:
        return False
    ours, me = (app.visit.connection.table, app.visit.connection.name) if app.visit else ("", "")
    for table in tables:
        here = table.table == ours
        # At our own table, someone who is away may be about to return.
        people = [s.name for s in table.seats if s and not s.bot and (s.connected or here)]
        if any(not here or name != me for name in (*people, *table.watchers)):
            return True
    return False
