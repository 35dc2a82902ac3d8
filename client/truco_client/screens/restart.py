"""The key that starts your own server again, while it is down."""

from truco_client.draw import palette
from truco_client.network.problems import Problem
from truco_client.screens.base import Ui
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_client.session.own_server import OwnServer
from truco_client.session.server_session import ServerSession


def restart_controls(ui: Ui, session: ServerSession, own_server: OwnServer) -> list[Control]:
    address = session.connection.server.address

    async def restart() -> None:
        ui.flash(ui.texts("tui.home.starting"), palette.ATTENTION)
        try:
            await own_server.start(address.port)
        except Problem as problem:
            ui.flash(ui.texts.problem(problem))

    if session.is_online or not (own_server.in_use and address.is_loopback):
        return []
    return [Control(KEYS["start"], "", lambda: ui.spawn(restart()))]
