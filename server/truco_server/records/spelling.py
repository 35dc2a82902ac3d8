"""A line as people type it, turned into the words that a record is stored in."""

import re
import unicodedata

_NUMBERS = {"ancho": "1", "as": "1", "sota": "10", "caballo": "11", "rey": "12"}
_SUITS = {"espada": "e", "basto": "b", "oro": "o", "copa": "c"}
_SUITS |= {"sword": "e", "club": "b", "coin": "o", "cup": "c"}
_CARD = re.compile(
    rf"\b(?:el |the )?(\d+|{'|'.join(_NUMBERS)}) (?:de |of )?({'|'.join(_SUITS)})s?\b"
)
# But for a decimal point and a minus sign, without which a wrong number would pass for a right one.
_PUNCTUATION = re.compile(r"""[¡!¿?,;:=()\[\]«»"'“”‘’…*•–—]|(?<!\d)\.|\.(?!\d)|(?<=\S)-|-(?!\d)""")
_HEADINGS = {
    "formato": "format",
    "jugadores": "players",
    "puntos": "target",
    "tanteador": "score",
    "reparto": "deal",
    "anotar": "mark",
    "borrar": "unmark",
}
_VALUES = {"si": "yes", "partido": "match", "puntero": "leader"}
_MOVES = {
    r"(?:(?:me voy|se va|nos vamos) )?al mazo": "mazo",
    r"(?:con flor )?(?:me achico|se achica)": "achico",
    r"quiero (retruco)": r"\1",
    r"(?:quiero )?vale ?(?:4|cuatro)": "vale_cuatro",
    r"(?:la )?falta": "falta_envido",
    r"contra flor(.*)": r"contraflor\1",
    r"abandon[ao]": "concede",
    r"(?:descart[ao]|discards?) (?:el |the )?(\d+[eboc])": r"discard \1",
    r"(?:(?:tira|tiro|juega|juego|plays) )?(?:el |the )?(\d+[eboc])": r"play \1",
}


def spelt_out(typed: str) -> str:
    letters = unicodedata.normalize("NFD", typed.lower())
    line = re.sub(r"[\u0300-\u036f\ufeff]", "", letters)
    line = " ".join(_PUNCTUATION.sub(" ", line).split())
    line = re.sub(r"^pica[ -]?pica", "pica_pica", line)
    line = re.sub(r"^(?:real cards|cartas de verdad)", "real_cards", line)
    line = _CARD.sub(lambda card: _NUMBERS.get(card[1], card[1]) + _SUITS[card[2]], line)
    first, _, rest = line.partition(" ")
    first = _HEADINGS.get(first, first)
    if first.isdigit():
        found = ((re.fullmatch(said, rest), meant) for said, meant in _MOVES.items())
        rest = next((match.expand(meant) for match, meant in found if match), rest)
    elif first == "mark":
        rest = re.sub(r" ?\+ ?| y | and ", "+", rest) if len(re.findall(r"\d+", rest)) > 2 else rest
    elif first == "deal":
        rest = rest.replace(" y ", " ")
    return f"{first} {_VALUES.get(rest, rest)}".strip()
