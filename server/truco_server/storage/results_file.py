"""The file that `truco-server results` writes and reads."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from pydantic_core import to_json

from truco_protocol.results import SharedResult
from truco_protocol.wire import adapter
from truco_server.model.results.shared import is_sound
from truco_server.runtime.failure import Exit, Failure

FORMAT, VERSION = "truco results", 1
MOST_MEGABYTES = 64


def write_results(path: Path, results: Sequence[SharedResult]) -> None:
    listed = adapter(list[SharedResult]).dump_python(list(results), exclude_defaults=True)
    head = {"format": FORMAT, "version": VERSION, "sha256": _checksum(listed)}
    lines = b",\n".join(map(to_json, listed))
    try:
        path.touch(mode=0o600, exist_ok=False)  # It has private results too.
        path.write_bytes(to_json(head)[:-1] + b',"results":[\n' + lines + b"\n]}\n")
    except OSError as error:
        cause = error.strerror
        raise Failure(Exit.FAILED, "server_error.cannot_write", path=path, cause=cause) from None


def read_results(path: Path) -> list[SharedResult]:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_MEGABYTES * 2**20 + 1)
    except OSError as error:
        raise _refusal("unreadable", path, cause=error.strerror) from None
    if len(content) > MOST_MEGABYTES * 2**20:
        raise _refusal("too_large", path, most=MOST_MEGABYTES)
    try:
        body = json.loads(content)
        if body["format"] == FORMAT and body["version"] > VERSION:
            raise _refusal("newer", path)
        is_whole = body["format"] == FORMAT and body["sha256"] == _checksum(body["results"])
        results: list[SharedResult] = adapter(list[SharedResult]).validate_python(body["results"])
    except (ValueError, TypeError, LookupError, RecursionError):
        raise _refusal("damaged", path) from None
    if not (is_whole and all(map(is_sound, results))):
        raise _refusal("damaged", path)
    return results


def _checksum(listed: object) -> str:
    """Of the values rather than the bytes, which an editor or a chat may change."""
    text = json.dumps(listed, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()


def _refusal(why: str, path: Path, **values: object) -> Failure:
    return Failure(Exit.FAILED, f"results_error.{why}", path=path, **values)
