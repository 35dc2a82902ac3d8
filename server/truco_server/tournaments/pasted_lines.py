"""The names in one line of a list, as people write it in a group's chat or a spreadsheet."""

import re
import unicodedata
from typing import Literal, NamedTuple

from truco_protocol.names import tidied

Doubt = Literal["heading", "struck_out", "label", "hyphen"]

_CHAT_STAMP = re.compile(r"^(\[[^]]*\d:\d\d[^]]*\]|[\d/.-]+,? \d+:\d\d[^-]{0,8} -) [^:]+:")
_KEYCAPS = re.compile(r"^(\d\ufe0f?\u20e3|\U0001f51f)+")
_NUMBER = re.compile(
    r"^((pareja|equipo|team|pair) ?(n[°º.]? ?|#)?\d+|#?\d{1,3})(?![/:.-]?\d)([\s.,):º°–—-]+|$)",
    re.I,
)
_BULLET = re.compile(r"^[\s•·◦▪–—>+-]+")
_ASIDE = re.compile(r"\([^)]*\)|\[[^]]*\]")
_QUOTED = r'"[^"]+"'
_NAME = re.compile(
    rf"\s*(?:({_QUOTED})\s*|(.*?))(?:[,;/&+\t]|\s(?:y|e|and|con|[–—-])(?=\s|$)|$)", re.I
)
# Words that head a list or a column. "Domingo" is a name too.
_HEADING = re.compile(
    r"\b(torneo|truco|tournament|lista?|suplentes?|titulares|reservas?|anotad[oa]s|inscript[oa]s"
    r"|substitutes|subs|jugador(a|es|as)?|players?|nombres?|names|apellidos?|parejas?|equipos?|teams?"
    r"|lunes|martes|mi[eé]rcoles|jueves|viernes|s[aá]bado|https?)\b|\d[/:.-]\d|[$?]|:$|^\W*\d",
    re.I,
)
_MOST_WORDS = 4


class PastedLine(NamedTuple):
    names: tuple[str, ...]
    is_numbered: bool
    doubt: Doubt | None = None


def read_line(typed: str, team_size: int) -> PastedLine:
    """A name in double quotes is taken as it is."""
    line = "\t".join(map(tidied, unicodedata.normalize("NFC", typed).split("\t"))).strip()
    line = _KEYCAPS.sub("0. ", _CHAT_STAMP.sub("", line).strip())
    if re.fullmatch(rf"{_QUOTED}(\s*,\s*{_QUOTED})*", line):
        return PastedLine(_names_in(line), is_numbered=False)
    is_struck_out = bool(re.search("~.+~|❌", line))
    line = _BULLET.sub("", _without_marks(_ASIDE.sub(" ", line))).strip()
    line, numbers = _NUMBER.subn("", line, count=1)
    label, colon, rest = line.partition(":")
    is_a_teams_name = bool(colon) and team_size > 1 and len(_names_in(rest)) == team_size
    names = _names_in(rest if is_a_teams_name else label)
    doubt: Doubt | None = None
    if _HEADING.search(rest if is_a_teams_name else line) or any(map(_is_a_sentence, names)):
        doubt = "heading"
    elif is_struck_out:
        doubt = "struck_out"
    elif colon and not is_a_teams_name:
        doubt = "label"
    elif len(names) < team_size and any("-" in each for each in names):
        doubt = "hyphen"
    return PastedLine(names, bool(numbers), doubt)


def _without_marks(line: str) -> str:
    """Emoji, and what a chat takes for bold, italics or a mention."""
    return "".join(
        " "
        if each in "*_~@!¡\u200d\ufe0f"
        or (unicodedata.category(each) in ("So", "Sk", "Cn") and each not in "°´")
        else each
        for each in line
    )


def _names_in(text: str) -> tuple[str, ...]:
    names = (quoted[1:-1] or _without_a_stop(bare) for quoted, bare in _NAME.findall(text))
    return tuple(filter(None, (" ".join(each.split()) for each in names)))


def _without_a_stop(name: str) -> str:
    """That of an initial stays."""
    return re.sub(r"(?<=\w\w)\.+$|^\W*$", "", name.strip(" -–—"))


def _is_a_sentence(name: str) -> bool:
    return len(name.split()) > _MOST_WORDS
