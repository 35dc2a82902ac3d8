"""`truco-server check`: referees record files."""

import json
import sys
from pathlib import Path

from truco_server.records.errors import BadLine, RecordError
from truco_server.records.narration import account
from truco_server.records.referee import MAX_RECORD_BYTES, Refereed, decode, referee
from truco_server.rules import Match, offers
from truco_texts.phrasebook import Phrasebook, system_language


def check(files: list[str], as_json: bool, lang: str | None) -> int:
    """Prints a verdict for each file, and returns the exit status."""
    status, texts = 0, Phrasebook(lang or system_language())
    for file in files:
        label = file if file.isprintable() else ascii(file)
        try:
            record = _referee_file(Path(file))
        except RecordError as error:
            status = 1
            if as_json:
                print(
                    json.dumps(
                        {"file": file, "error": {"line": error.line, "message": error.message}}
                    )
                )
            else:
                print(f"{label}: {error.told(texts)}", file=sys.stderr)
            continue
        if as_json:
            print(json.dumps({"file": file, **summary(record.match)}))
        else:
            print(f"{label}:", *account(record, texts), "", sep="\n", flush=True)
    return status


def summary(match: Match) -> dict[str, object]:
    seats = range(match.rules.players)
    return {
        "score": list(match.score),
        "winner": match.winner,
        "offers": [sorted(map(str, offers(match, seat))) for seat in seats],
    }


def _referee_file(path: Path) -> Refereed:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise RecordError(0, BadLine("unreadable", cause=error.strerror)) from None
    return referee(decode(data))
