"""What a seat can do, signal and say."""

from typing import Literal, get_args

Action = Literal[
    "play",
    "discard",
    "envido",
    "real_envido",
    "falta_envido",
    "flor",
    "achico",
    "contraflor",
    "contraflor_al_resto",
    "truco",
    "retruco",
    "vale_cuatro",
    "quiero",
    "no_quiero",
    "mazo",
]
ACTIONS: tuple[Action, ...] = get_args(Action)
CARD_ACTIONS: tuple[Action, ...] = ("play", "discard")
ENVIDO_CALLS: tuple[Action, ...] = ("envido", "real_envido", "falta_envido")

Contest = Literal["envido", "flor"]
Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
DEFAULT_LEVEL: Level = "normal"
Substitute = Literal["clock", "stand_in"]  # What may make a move for a person.

# Señas are named for the gesture, since what they claim may be a lie.
Signal = Literal[
    "eyebrows",  # 1 de espada
    "wink",  # 1 de basto
    "mouth_right",  # 7 de espada
    "mouth_left",  # 7 de oro
    "bitten_lip",  # a 3
    "kiss",  # a 2
    "open_mouth",  # 1 de copa or oro
    "tilted_head",  # a good tanto
    "closed_eyes",  # nothing
]
SIGNALS: tuple[Signal, ...] = get_args(Signal)
# Of the señas that tell a suit.
SIGNALLED_CARDS: dict[Signal, tuple[str, ...]] = {
    "eyebrows": ("1e",),
    "wink": ("1b",),
    "mouth_right": ("7e",),
    "mouth_left": ("7o",),
    "open_mouth": ("1c", "1o"),
}

# `my_tanto` answers `ask_tanto`, and alone carries a number.
Phrase = Literal[
    "play_high",
    "come_to_me",
    "call_truco",
    "dont_call",
    "ask_tanto",
    "my_tanto",
    "going_to_you",
    "tie_it",
    "call_envido",
    "fold",
]
PHRASES: tuple[Phrase, ...] = get_args(Phrase)
# About a call to be answered. About making one, `accept` is "call" and `decline` is "don't".
Advice = Literal["accept", "decline", "raise"]
ADVICES: tuple[Advice, ...] = get_args(Advice)
# The tantos that three cards can make, and so the ones worth claiming.
TANTOS = (*range(8), *range(20, 34))
