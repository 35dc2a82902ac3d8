"""Reads results, both those played here and those brought from elsewhere. Every method blocks."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence, Set
from contextlib import suppress
from functools import cached_property, lru_cache
from sys import intern

from pydantic_core import from_json

from truco_protocol.actions import DEFAULT_LEVEL
from truco_protocol.results import SharedResult, SharedTitle
from truco_protocol.settings import HouseRules
from truco_protocol.tables import PastMatch
from truco_protocol.tournaments import PastTournament
from truco_protocol.wire import adapter
from truco_server.model.results import shared
from truco_server.model.results.finished import Finished, RoleFinder
from truco_server.records.errors import RecordError
from truco_server.records.referee import referee
from truco_server.storage.archive import IS_VISIBLE, Archive, Device, as_json
from truco_server.storage.formats import load_result, load_shared, load_sittings

ELSEWHERE = "elsewhere"  # Stands for the locked table of a private match that was brought here.
# One damaged result doesn't take all the others with it.
_BAD_ROW = ValueError, TypeError, LookupError, AttributeError, RecordError
_AMONG = "IN (SELECT value FROM json_each(:numbers))"
_MATCHES = """
    SELECT id, header, CAST(sittings AS BLOB), CAST(result AS BLOB), locked_table FROM matches
    WHERE result NOTNULL
"""
_SEES_IT = """(
    NOT is_private OR :device ISNULL OR EXISTS (
        SELECT 1 FROM json_each(:device), vouched
        WHERE player = value AND vouched.number = travelled.number
    )
)"""


class ResultArchive:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self.db = archive.db

    @cached_property
    def server(self) -> str:
        return self._archive.identity()[0]

    def changed(self, since: int) -> tuple[int, set[int]]:
        """The number of the latest change, and the matches that have changed after `since`."""
        query = "SELECT id, match FROM changed_results WHERE id > ? ORDER BY id"
        rows = self.db.execute(query, (since,)).fetchall()
        return rows[-1][0] if rows else since, {match for _, match in rows}

    def last_change(self) -> int:
        return self.db.execute("SELECT max(id) FROM changed_results").fetchone()[0] or 0

    def state_of_the_brought(self) -> object:
        """It differs whenever they do."""
        query = "SELECT id FROM imports WHERE is_whole UNION ALL SELECT max(id) FROM forgettings"
        return self.db.execute(query).fetchall()

    def played_here(self, roles: RoleFinder, numbers: Collection[int] | None) -> Iterator[Finished]:
        """Of these matches, or of all. They are many, so they are read as plain JSON."""
        server = self.server
        rows = (
            self.db.execute(_MATCHES)
            if numbers is None
            else self._among(f"{_MATCHES} AND id {_AMONG}", numbers)
        )
        for number, header, sat, text, table in rows:
            try:
                result, sittings = from_json(text), from_json(sat)
                if result.get("unconfirmed"):
                    continue
                people = [(each["seat"], each["name"]) for each in sittings if each["player"]]
                bots = [
                    (each["seat"], each.get("bot") or DEFAULT_LEVEL)
                    for each in sittings
                    if not each["player"] and each["name"]
                ]
                ending = _rules_of(header).players, result["winner"], result.get("annulled", False)
                who = roles.of(people, tuple(bots), *ending)
                devices = [intern(e["player"]) for e in sittings if e["player"]] if table else ()
                lock = table and intern(table), tuple(devices)
                yield Finished(int(result["ended"]), server, number, number, *who, *lock)
            except _BAD_ROW:
                continue

    def played_elsewhere(self, roles: RoleFinder) -> Iterator[Finished]:
        query = "SELECT number, CAST(result AS BLOB) FROM travelled WHERE kind = 'match'"
        for number, text in self.db.execute(query):
            try:
                result = from_json(text)
                match, (origin, serial, *_) = result["match"], result["id"].split(":")
                sitters = match["sitters"]
                people = [(e["seat"], e["name"]) for e in sitters if e["name"] and not e["bot"]]
                bots = [(each["seat"], each["bot"]) for each in sitters if each["bot"]]
                ending = match["rules"]["players"], match["winner"], match["annulled"]
                who = roles.of(people, tuple(bots), *ending)
                lock = ELSEWHERE if result["private"] else None, ()
                yield Finished(result["ended"], intern(origin), int(serial), number, *who, *lock)
            except _BAD_ROW:
                continue

    def superseded(self) -> set[int]:
        """The matches that don't count, since another ending of the same match does."""
        query = """
            SELECT id, continues FROM matches WHERE continues NOTNULL AND result NOTNULL
            UNION ALL SELECT number, continues FROM travelled WHERE continues NOTNULL
        """
        continuing = dict(self.db.execute(query))
        if not continuing:
            return set()
        originals = self._among(
            f"SELECT number FROM brought WHERE match_key {_AMONG}", continuing.values()
        )
        numbers = {*continuing, *(number for (number,) in originals)}
        numbers |= {number for key in continuing.values() for number in self.numbers_for(key)}
        endings = defaultdict(list)
        for number, each in self.to_share(numbers).items():
            if each.match:
                endings[each.match.continues or shared.key_in(each.id)].append(
                    (shared.precedence(each), number)
                )
        return {number for some in endings.values() for _, number in sorted(some)[1:]}

    def numbers_for(self, result_id: str) -> list[int]:
        """Those that a result of that id could have here."""
        origin, serial, *_ = result_id.split(":")
        is_ours = origin == self.server and serial.isdigit()
        return [shared.number_of(result_id), *([int(serial)] if is_ours else [])]

    def past_matches(self, numbers: Sequence[int]) -> list[PastMatch]:
        """In that order."""
        listed = {n: shared.as_past_match(e) for n, e in self._brought(numbers) if e.match}
        for number, header, sat, result, _ in self._among(f"{_MATCHES} AND id {_AMONG}", numbers):
            with suppress(*_BAD_ROW):
                rules, sittings = _rules_of(header), load_sittings(sat)
                listed[number] = load_result(result).listed(number, rules, sittings)
        return [listed[number] for number in numbers if number in listed]

    def titles(self, device: Device) -> dict[int, PastTournament]:
        """Those that it may see, by their numbers, the latest first."""
        query = f"SELECT number FROM travelled WHERE kind = 'title' AND {_SEES_IT}"
        numbers = [number for (number,) in self.db.execute(query, {"device": as_json(device)})]
        titles = {n: shared.as_past_tournament(each) for n, each in self._brought(numbers)}
        for number, _, _, _, summary in self._own_titles(device):
            if summary:
                titles[number] = adapter(PastTournament).validate_json(summary)
        return dict(sorted(titles.items(), key=lambda each: (-each[1].ended, each[0])))

    def revisions(self, device: Device) -> dict[int, int]:
        """By number, of all that it may take away."""
        query = f"""
            SELECT id, revision FROM matches WHERE (result NOTNULL OR revision) AND {IS_VISIBLE}
            UNION ALL SELECT number, revision FROM travelled WHERE {_SEES_IT}
        """
        revisions = dict(self.db.execute(query, {"device": as_json(device)}))
        return revisions | {each[0]: each[2] for each in self._own_titles(device)}

    def to_share(self, numbers: Collection[int], host: str = "") -> dict[int, SharedResult]:
        """By number. `host` is what to call this one."""
        own: dict[int, SharedResult] = {}
        query = f"""
            SELECT id, header, CAST(sittings AS BLOB), CAST(result AS BLOB), locked_table NOTNULL,
            result_id, continues, revision FROM matches WHERE id {_AMONG}
        """
        for number, header, sat, text, is_locked, name, continues, revision in self._among(
            query, numbers
        ):
            name = name or shared.match_id(self.server, number)
            with suppress(*_BAD_ROW):
                result = load_result(text) if text else None
                match = None
                if result and not result.unconfirmed:
                    parts = _rules_of(header), load_sittings(sat), result, continues or ""
                    match = shared.shared_match(*parts)
                ended = result.ended if result else 0
                own[number] = SharedResult(name, revision, host, ended, bool(is_locked), match)
        for number, name, revision, is_locked, summary in self._own_titles(None):
            if number in numbers:
                past = adapter(PastTournament).validate_json(summary) if summary else None
                title = past and SharedTitle(past.format, past.champions)
                ended = past.ended if past else 0
                own[number] = SharedResult(name, revision, host, ended, is_locked, title=title)
        fit = {number: shared.renamed(each, shared.fit_to_travel) for number, each in own.items()}
        return dict(self._brought(numbers)) | fit

    def brought_revisions(self, numbers: Collection[int]) -> dict[int, int]:
        return dict(
            self._among(f"SELECT number, revision FROM travelled WHERE number {_AMONG}", numbers)
        )

    def taken_out(self) -> set[int]:
        return {number for (number,) in self.db.execute("SELECT number FROM taken_out")}

    def vouched_count(self, device: Set[str]) -> dict[str, int]:
        query = f"SELECT player, count(*) FROM vouched WHERE player {_AMONG} GROUP BY player"
        return dict(self._among(query, device))

    def vouched(self, device: Collection[str]) -> set[int]:
        query = f"SELECT number FROM vouched WHERE player {_AMONG}"
        return {number for (number,) in self._among(query, device)}

    def has_answered(self, player: str, about: str) -> bool:
        query = "SELECT 1 FROM vouch_answers WHERE player = ? AND about = ?"
        return bool(self.db.execute(query, (player, about)).fetchone())

    def _own_titles(self, device: Device) -> Iterator[tuple[int, str, int, bool, str | None]]:
        query = """
            SELECT id, revision, is_locked, summary, :device ISNULL OR NOT is_locked OR EXISTS (
                SELECT 1 FROM json_each(:device), admissions
                WHERE player = value AND table_id = tournaments.id
            ) FROM tournaments WHERE summary NOTNULL OR revision
        """
        rows = self.db.execute(query, {"device": as_json(device)}).fetchall()
        vouched = f"SELECT 1 FROM vouched WHERE number = :number AND player {_AMONG}"
        for code, revision, is_locked, summary, is_admitted in rows:
            number = shared.number_of(name := f"{self.server}:{code}")
            asked = {"number": number, "numbers": as_json(device)}
            if is_admitted or self.db.execute(vouched, asked).fetchone():
                yield number, name, revision, bool(is_locked), summary

    def _brought(self, numbers: Collection[int]) -> Iterator[tuple[int, SharedResult]]:
        query = f"SELECT number, CAST(result AS BLOB) FROM travelled WHERE number {_AMONG}"
        for number, text in self._among(query, numbers):
            with suppress(ValueError):
                yield number, load_shared(text)

    def _among(self, query: str, values: Collection[int] | Collection[str]) -> sqlite3.Cursor:
        return self.db.execute(query, {"numbers": json.dumps([*values])})


@lru_cache(256)
def _rules_of(header: str) -> HouseRules:
    return referee(header).match.rules
