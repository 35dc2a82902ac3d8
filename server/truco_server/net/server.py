"""Puts a server together, and takes it apart in the right order."""

import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random, SystemRandom
from typing import NamedTuple

from truco_protocol import DEFAULT_PORT
from truco_server.actions.table_guides import TableGuides
from truco_server.actions.tournament_guides import TournamentGuides
from truco_server.history.reader import HistoryReader
from truco_server.lobby.lobby import Lobby
from truco_server.net.connection import PlayerConnection
from truco_server.net.listener import PortListener
from truco_server.net.network_access import CHECK_SECONDS, NetworkAccess
from truco_server.net.record_desk import RecordDesk
from truco_server.net.sender import Backend
from truco_server.net.ssh_service import SshService
from truco_server.runtime.clock import Clock
from truco_server.runtime.limits import Limits
from truco_server.runtime.stay_awake import StayAwake
from truco_server.runtime.tasks import Tasks
from truco_server.storage import imports, receipts, schema
from truco_server.storage.archive import Archive
from truco_server.storage.folder import DataFolder
from truco_server.storage.journal import Journal
from truco_server.storage.rescue import DatabaseRescue
from truco_server.table.dealer import Dealer
from truco_server.table.people.pins import PinCheck
from truco_server.table.people.players import Players
from truco_server.table.services import Services
from truco_server.tournaments.registry import Tournaments


@dataclass(frozen=True)
class Options:
    host: str
    port: int = DEFAULT_PORT
    data_dir: Path | None = None
    pace: float = 1
    ssh_port: int | None = None
    discovery: bool = False
    until_invited: bool = False  # It listens on `host` only while a table needs that.
    stay_awake: bool = False
    limits: Limits = field(default_factory=Limits)
    clock: Clock = field(default_factory=Clock)
    rng: Random = field(default_factory=SystemRandom)
    dealer: Dealer = field(default_factory=lambda: Dealer(SystemRandom()))


class Serving(NamedTuple):
    port: int
    lobby: Lobby
    folder: DataFolder
    mend: Callable[[], Awaitable[bool]]
    host: str
    ssh: SshService


@asynccontextmanager
async def serving(options: Options) -> AsyncIterator[Serving]:
    folder = DataFolder(options.data_dir)
    async with AsyncExitStack() as stack:
        stack.enter_context(folder.claimed())
        db = schema.open_for_writing(folder.database)
        with suppress(sqlite3.Error):  # They are never read, so they can wait for the next start.
            imports.drop_unfinished(db)
        rescue = DatabaseRescue(folder.database)
        journal = Journal(db, rescue.is_in_place)
        stack.push_async_callback(journal.close)
        archive = Archive(schema.open_for_reading(folder.database))
        stack.callback(archive.close)
        history = HistoryReader(Archive(schema.open_for_reading(folder.database)))
        stack.callback(history.close)
        awake = StayAwake()
        stack.push_async_callback(awake.close)
        tasks = Tasks()
        stack.push_async_callback(tasks.stop)

        with schema.reported(folder.database):
            server_id, secret = archive.identity()
            services = Services(
                journal=journal,
                players=Players(secret),
                pins=PinCheck(options.clock),
                new_guidance=TableGuides,
                match_numbers=count(archive.last_match() + 1),
                dealer=options.dealer,
                rng=options.rng,
                clock=options.clock,
                pace=options.pace,
                limits=options.limits,
                tasks=tasks,
                server_id=server_id,
                on_regroup=lambda table: records.follow(table),
            )
            lobby = Lobby(services, archive)
            records = RecordDesk(lobby, history)
            lobby.restore()
            tournaments = Tournaments(lobby, TournamentGuides)
            tournaments.restore()

        ssh = SshService(folder.ssh, options.ssh_port)
        listener = PortListener(
            lobby,
            tournaments.listing,
            ssh,
            lambda socket, caller: PlayerConnection(backend, socket, caller).run(),
        )
        network_access = NetworkAccess(
            lobby,
            tournaments,
            listener,
            ssh,
            options.host,
            options.discovery,
            options.until_invited,
        )
        backend = Backend(lobby, history, network_access, journal, tournaments, records)
        await stack.enter_async_context(listener.open(network_access.host, options.port))
        stack.push_async_callback(ssh.close)
        tasks.spawn(history.warm_up())
        folder.note_running(listener.port, options.pace, options.ssh_port)
        network_access.welcome_friends()
        tasks.repeat(
            options.clock,
            receipts.PRUNE_EVERY_SECONDS,
            lambda: receipts.prune(
                journal, options.clock.unix_time() - options.limits.receipt_seconds
            ),
        )
        if options.until_invited:
            tasks.repeat(options.clock, CHECK_SECONDS, network_access.check)
        if options.stay_awake:
            tables = lobby.tables.values()
            tasks.repeat(
                options.clock,
                CHECK_SECONDS,
                lambda: awake.follow(
                    tournaments.have_guests() or any(each.has_a_guest for each in tables)
                ),
            )

        async def mend() -> bool:
            """True if the folder was disturbed and is whole again: the server must then restart."""
            if rescue.is_in_place():
                return not folder.is_claimed()
            return await journal.rescue(rescue.rescue)

        yield Serving(listener.port, lobby, folder, mend, network_access.host, ssh)
