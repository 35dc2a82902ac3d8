"""The keys, timings and other constants of both clients. `client/generate.py` copies them."""

from typing import Literal

from truco_protocol.actions import Action, Advice, Phrase

CARD_KEYS = ("1", "2", "3")
PICK_KEYS = (*CARD_KEYS, "4")  # The gallo's, before the discard.
# In the order in which they are offered. A call's key never stands for another call.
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
ADVICE_KEYS: dict[Advice, str] = {"accept": "7", "decline": "8", "raise": "9"}
# In the menu of phrases. Each keeps its key, whichever others are on offer.
PHRASE_KEYS: dict[Phrase | Literal["ask_cards", "other_tanto"], str] = {
    "play_high": "1",
    "come_to_me": "2",
    "call_truco": "3",
    "dont_call": "4",
    "ask_tanto": "5",
    "my_tanto": "6",
    "ask_cards": "7",
    "tie_it": "8",
    "going_to_you": "9",
    "call_envido": CALL_KEYS["envido"],
    "fold": CALL_KEYS["mazo"],
    "other_tanto": "y",
}
# Each thing has one key wherever it appears, and none is a call's. A menu numbers its other rows.
KEYS = {
    "cover": "0",
    "discard": "d",  # Not the card's own key, so that a second tap on either throws nothing.
    "signals": "s",
    "phrases": "p",
    "say": "y",  # What is due: an answer to a partner's question, or else a question of your own.
    "verse": "b",
    "hint": "h",
    "look_back": "left",
    "start": "g",
    "yes": "k",
    "no": "u",
    "players": "j",
    "settings": "o",
    "invite": "w",
    "chat": "enter",
    "team_chat": "shift+enter",  # And Tab in a terminal, since few can tell this from Enter.
    "menu": "escape",
    "language": "i",
    "help": "?",
}
TERMINAL_KEYS = {
    "find": "/",
    "bots": "b",
    "add": "+",
    "share": "=",
    "tournament": "t",
    "quit": "ctrl+q",
}
# By the name of an action that the server lists.
ACTION_KEYS = {
    name: key
    for key, names in {
        KEYS["start"]: "start take_controls",
        KEYS["yes"]: "allow sit queue reveal confirm enter enter_as",
        KEYS["no"]: "refuse withdraw leave_line sign_off",
        KEYS["settings"]: "settings",
        TERMINAL_KEYS["bots"]: "add_bot stand_in",
        TERMINAL_KEYS["add"]: "add add_to_line",
    }.items()
    for name in names.split()
}
REPLAY_KEYS = {"hands": "enter", "next_bluff": "tab"}
# On a score sheet. The sides are not letters: those can't be repeated quickly, as in a word.
SIDE_KEYS = ("left", "right")
SHEET_KEYS = {
    "falta": CALL_KEYS["falta_envido"],
    "hand_ended": CALL_KEYS["mazo"],
    "undo": "down",
    "marks": "up",
}
YES_KEYS = {"es": "s", "en": "y"}
NO_KEY = "n"

FACE_DOWN = "??"  # In place of a card that is covered.
WAYS_OUT = ("concede", "leave")  # The listed actions that share one entry of a table's menu.
ARRIVALS = ("joined", "watching", "took_seat", "claimed")  # Kinds of event that mean someone came.
PLAYERS_AT_A_NEW_TABLE = 4  # Against bots, the setting's own default stands.

STRENGTH_TIERS = (
    10,
    6,
    4,
)  # Counted from the top of the ranking: they divide it into four strengths.
MISTAKES_REVIEWED = 3

# The gate's times, in seconds.
GUARD_TIME = 0.4  # Too short to have seen something new. Also the gap between a word's letters.
SECOND_TAP_TIME = 1.0  # A finger may come down again this late, on whatever its first tap brought.
STRAY_GAP = 0.8  # That gap, after a letter that means nothing here.
SENTENCE_GAP = 1.2  # The pause that ends a sentence.
WITHDRAWN_TIME = 2.0  # How long someone may go on answering a question that is gone.
VERSE_TIME = 7.0  # How long a verse stays in view.
LATE_REPLY_TIME = 0.5  # After that, a mark on a score sheet shows as waiting.

# The rules' pictures: by topic, the kind of each example and its cards.
EXAMPLES = {
    "tricks": [["beats", "3c", "12o"], ["beats", "7o", "7c"], ["parda", "2e", "2b"]],
    "tanto": [
        ["tanto", "7o", "6o", "4b"],
        ["tanto", "12c", "5c", "1e"],
        ["tanto", "7e", "4b", "11o"],
    ],
    "flor": [["flor", "1b", "5b", "10b"]],
}
