"""`truco-server organiser`: the host's computer can always say who runs a tournament."""

from pathlib import Path

from truco_server.cli.running_server import running_server
from truco_server.storage.folder import DataFolder
from truco_texts.phrasebook import Phrasebook


def hand_controls(
    data_dir: Path | None, name: str | None, wanted: str | None, texts: Phrasebook
) -> int:
    with running_server(DataFolder(data_dir), texts) as server:
        running = server.ask(type="tables")["tournaments"]
        code = wanted or (running[0]["tournament"] if len(running) == 1 else None)
        if name and code:
            server.ask(type="tournament_hand_controls", tournament=code, name=name)
            print(texts("server_cli.organiser", name=name, tournament=code.upper()))
            return 0
    for each in running:
        print(texts("server_cli.organiser", name=each["organiser"], tournament=each["tournament"]))
    print(texts("server_cli.how_to_hand_over" if running else "server_cli.no_tournaments"))
    return 1 if name else 0
