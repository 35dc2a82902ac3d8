"""Quitting: the server holds the seat, and a host chooses whether to stop their own server."""

from truco_client.draw import palette
from truco_client.screens.base import Ui
from truco_client.screens.dialogs import choose
from truco_client.session.state import ClientState


async def prepare_to_quit(ui: Ui, state: ClientState) -> str | None:
    """Disconnects, and returns the message to print on exit. None if the player stays."""
    texts, server = ui.texts, state.own_server
    connection = state.session.connection if state.session else None
    if state.session and (state.session.mark_queue.is_late or state.session.mark_queue.refused):
        labels = {"stay": texts("tui.quit.wait_for_marks"), "stop": texts("tui.quit.drop_marks")}
        if await choose(ui, texts("tui.quit.ask_marks"), labels) != "stop":
            return None
    await server.settle()
    # A server that was running before may be meant to stay on.
    stops = server.started_here
    is_at_home = connection and connection.server.address in server.hosting.last_address()
    session = state.session if is_at_home else None
    place = session.present_place if session else None
    # One that has just ended isn't listed, but its champions are still on the television.
    is_in_a_tournament = session and session.following
    if server.in_use and (is_in_a_tournament or await server.has_guests(place)):
        labels = {"stay": texts("tui.quit.keep"), "stop": texts("tui.quit.stop")}
        key = await choose(ui, texts("tui.quit.ask"), labels)
        if key is None:
            return None
        stops = key == "stop"
    if connection:
        await connection.close()
    if stops:
        ui.flash(texts("tui.quit.stopping"), palette.ATTENTION)
        await server.hosting.stop()
    return texts("tui.quit.still_running") if server.in_use and not stops else ""
