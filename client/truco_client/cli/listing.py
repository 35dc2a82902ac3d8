"""What `truco tables` prints."""

import json
from dataclasses import asdict

from rich.cells import cell_len, set_cell_size

from truco_client.network.addresses import Address, printable
from truco_client.network.probe import Server
from truco_client.words.texts import Texts
from truco_protocol.settings import HOUSE_RULES, by_team
from truco_protocol.tables import TableInfo
from truco_protocol.tournaments import TournamentInfo
from truco_texts.settings import summaries

_COLUMNS = ("table", "owner", "game", "free", "state", "address")


def _listed(server: Server) -> list[TableInfo | TournamentInfo]:
    return [*server.info.tables, *server.info.tournaments]


def as_json_list(servers: list[Server]) -> str:
    return json.dumps(
        [
            asdict(server.address) | {"server": server.info.server} | asdict(each)
            for server in servers
            for each in _listed(server)
        ]
    )


def as_columns(servers: list[Server], texts: Texts) -> str:
    rows = [_row(table, s.address, texts) for s in servers for table in _listed(s)]
    if rows:
        rows.insert(0, [texts(f"cli.column.{column}") for column in _COLUMNS])
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows]
    empty = [server.address for server in servers if not _listed(server)]
    return "\n".join(lines + [texts("cli.no_tables", address=address) for address in empty])


def _row(table: TableInfo | TournamentInfo, address: Address, texts: Texts) -> list[str]:
    teams = by_team(range(table.players))
    kind = "tui.gallo.listing" if table.has_gallo() else "cli.game"
    game = [texts(kind, side=len(teams[0]), target=table.target)]
    switches = [
        name
        for name in HOUSE_RULES
        if getattr(table, name) is True and not HOUSE_RULES[name].tucked
    ]
    game += [texts(f"setting.{name}").lower() for name in switches if table.matters(name)]
    game += summaries(texts, table, (name for name, each in HOUSE_RULES.items() if each.tucked))
    if table.locked:
        game.append("PIN")
    if isinstance(table, TournamentInfo):
        kind = (
            f"{texts('tournament.title')}: {texts.word('tournament.format', table.format).lower()}"
        )
        phase = texts.word("tournament.phase", table.phase).lower()
        cells = [table.tournament, table.organiser, ", ".join([kind, *game]), "-", phase]
        return [printable(cell) for cell in (*cells, str(address))]
    owner = dict(enumerate(table.seats)).get(table.owner)
    cells = [
        table.table,
        table.scorekeeper or (owner.name if owner else ""),
        ", ".join(game),
        f"{table.seats.count(None)}/{table.players}",
        texts.word("cli.phase", table.phase),
        str(address),
    ]
    return [printable(cell) for cell in cells]
