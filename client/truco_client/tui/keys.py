"""The keys of the table. A call's key never changes, and never stands for another call."""

from truco_protocol.actions import Action

CARD_KEYS = ("1", "2", "3")

# In the order in which they are offered.
CALL_KEYS: dict[Action, str] = {
    "quiero": "q",
    "no_quiero": "n",
    "achico": "z",
    "truco": "t",
    "retruco": "r",
    "vale_cuatro": "v",
    "envido": "e",
    "real_envido": "a",
    "falta_envido": "f",
    "flor": "l",
    "contraflor": "c",
    "contraflor_al_resto": "x",
    "mazo": "m",
}
CALLS_BY_KEY = {key: action for action, key in CALL_KEYS.items()}
