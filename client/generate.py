"""Writes what the page takes from the Python code. Run it after changing the protocol or a key."""

import json
import textwrap
from dataclasses import fields, is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic.fields import FieldInfo

import truco_protocol
from truco_client.session import conventions
from truco_protocol import actions, cards, commands, events, messages, names, points, tournaments
from truco_protocol.errors import CloseCode
from truco_protocol.settings import HOUSE_RULES, SETTINGS, TableSettings

PAGE = Path(__file__).parent / "truco_web"
HEADER = "// Written by client/generate.py from {source}. Don't edit it.\n\n"

_PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", NoneType: "null"}
_RENAMED = {"Error": "Refusal"}  # JavaScript has its own.
_UNIONS = {"GameEvent": events.Event, "Message": messages.Message}


class Typedefs:
    """JSDoc for Python's types. Each dataclass that is met gets a typedef."""

    def __init__(self) -> None:
        self.found: dict[str, str] = {}

    def of(self, kind: Any) -> str:
        origin, args = get_origin(kind), get_args(kind)
        if origin is Annotated:
            grows = any(hasattr(each, "__get_pydantic_core_schema__") for each in args[1:])
            return "string" if grows and get_origin(args[0]) is Literal else self.of(args[0])
        if origin in (Union, UnionType):
            named = (name for name in self.found if _UNIONS.get(name) == kind)
            return next(named, None) or " | ".join(map(self.of, args))
        if origin is Literal:
            return " | ".join(map(json.dumps, args))
        if origin is list or args[1:] == (...,):
            return f"Array<{self.of(args[0])}>"
        if kind == dict[str, Any]:
            return "Command"
        if origin is dict:
            return f"Record<{', '.join(map(self.of, args))}>"
        if origin is tuple:
            return f"[{', '.join(map(self.of, args))}]"
        if not is_dataclass(kind):
            return _PLAIN[kind]
        return self._shape(kind)

    def _shape(self, shape: Any) -> str:
        name: str = _RENAMED.get(shape.__name__, shape.__name__)
        hints = get_type_hints(shape, include_extras=True)
        members = [self._member(each.name, hints[each.name]) for each in fields(shape)]
        self.found[name] = _object(members)
        return name

    def _member(self, name: str, kind: Any) -> str:
        notes = getattr(kind, "__metadata__", ())
        if any(isinstance(note, FieldInfo) and note.exclude_if for note in notes):
            return f"{name}?: {self.of(kind).removesuffix(' | null')}"
        return f"{name}: {self.of(kind)}"

    def command(self, model: Any) -> str:
        """Without its id, which the link adds."""
        return _object(
            [
                f"{name}{'' if field.is_required() or name == 'type' else '?'}: "
                + self.of(field.annotation)
                for name, field in model.model_fields.items()
                if name != "id"
            ]
        )


def _object(members: list[str]) -> str:
    return f"{{{', '.join(members)}}}"


def _typedefs() -> str:
    types = Typedefs()
    for name, kind in {"Action": actions.Action, "Level": actions.Level, **_UNIONS}.items():
        types.found[name] = types.of(kind)
    types.of(TableSettings)
    types.found["Command"] = " | ".join(map(types.command, commands.COMMANDS))
    lines = [
        textwrap.fill(
            f"@typedef {{{shape}}} {name}", 100, initial_indent=" * ", subsequent_indent=" *   "
        )
        for name, shape in types.found.items()
    ]
    return "\n".join(["/**", *lines, " */\n\n"])


def _constants(values: dict[str, Any]) -> str:
    def line(name: str, value: Any) -> str:
        text = json.dumps(value)
        if isinstance(value, dict) and len(text) > 50:
            members = (f"  {json.dumps(key)}: {json.dumps(each)},\n" for key, each in value.items())
            text = f"{{\n{''.join(members)}}}"
        literal = f"/** @type {{const}} */ ({text})" if text[0] in "[{" else text
        return f"export const {name} = {literal};\n"

    return "".join(line(name, value) for name, value in values.items())


def _protocol() -> str:
    settings = {
        name: {"default": each.default, "usual": each.usual, "headline": each.headline}
        | {"tucked": each.tucked, "range": [each.allowed[0], each.allowed[-1]]}
        | {"needs": {other: list(values) for other, values in each.needs.items()}}
        for name, each in SETTINGS.items()
    }
    copied = {
        truco_protocol: ["PROTOCOL_VERSION"],
        actions: [
            "ENVIDO_CALLS",
            "LEVELS",
            "DEFAULT_LEVEL",
            "PHRASES",
            "SIGNALS",
            "SIGNALLED_CARDS",
            "TANTOS",
        ],
        cards: ["RANKING"],
        tournaments: [
            "MAX_PEOPLE",
            "MAX_LEAGUE_TEAMS",
            "MAX_LIST_BYTES",
            "LARGEST_GROUP",
            "FEWEST_FOR_TWO_GROUPS",
        ],
        names: [
            "MAX_NAME",
            "MAX_CHAT",
            "PIN_PATTERN",
            "CODE_DIGITS",
            "FORBIDDEN",
            "LITTER",
            "BREAKS",
        ],
    }
    values = {name: getattr(module, name) for module, wanted in copied.items() for name in wanted}
    values |= {"CLOSED_AS_REPLACED": CloseCode.REPLACED, "SETTINGS": settings}
    values |= {"HOUSE_RULES": list(HOUSE_RULES), "POINTS": points.BY_NAME}
    return HEADER.format(source="truco_protocol") + _typedefs() + _constants(values)


def _conventions() -> str:
    values = dict(
        (f"{name}_MS", round(value * 1000)) if isinstance(value, float) else (name, value)
        for name, value in vars(conventions).items()
        if name.isupper()
    )
    return HEADER.format(source=conventions.__name__) + _constants(values)


def generated() -> dict[Path, str]:
    return {
        PAGE / "network/protocol.js": _protocol(),
        PAGE / "session/conventions.js": _conventions(),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
