// Written by client/generate.py from truco_client.session.conventions. Don't edit it.

export const CARD_KEYS = /** @type {const} */ (["1", "2", "3"]);
export const PICK_KEYS = /** @type {const} */ (["1", "2", "3", "4"]);
export const CALL_KEYS = /** @type {const} */ ({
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
});
export const ADVICE_KEYS = /** @type {const} */ ({"accept": "7", "decline": "8", "raise": "9"});
export const PHRASE_KEYS = /** @type {const} */ ({
  "play_high": "1",
  "come_to_me": "2",
  "call_truco": "3",
  "dont_call": "4",
  "ask_tanto": "5",
  "my_tanto": "6",
  "ask_cards": "7",
  "tie_it": "8",
  "going_to_you": "9",
  "call_envido": "e",
  "fold": "m",
  "other_tanto": "y",
});
export const KEYS = /** @type {const} */ ({
  "cover": "0",
  "discard": "d",
  "signals": "s",
  "phrases": "p",
  "say": "y",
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
  "team_chat": "shift+enter",
  "menu": "escape",
  "language": "i",
  "help": "?",
});
export const TERMINAL_KEYS = /** @type {const} */ ({
  "find": "/",
  "bots": "b",
  "add": "+",
  "share": "=",
  "tournament": "t",
  "quit": "ctrl+q",
});
export const ACTION_KEYS = /** @type {const} */ ({
  "start": "g",
  "take_controls": "g",
  "allow": "k",
  "sit": "k",
  "queue": "k",
  "reveal": "k",
  "confirm": "k",
  "enter": "k",
  "enter_as": "k",
  "refuse": "u",
  "withdraw": "u",
  "leave_line": "u",
  "sign_off": "u",
  "settings": "o",
  "add_bot": "b",
  "stand_in": "b",
  "add": "+",
  "add_to_line": "+",
});
export const REPLAY_KEYS = /** @type {const} */ ({"hands": "enter", "next_bluff": "tab"});
export const SIDE_KEYS = /** @type {const} */ (["left", "right"]);
export const SHEET_KEYS = /** @type {const} */ ({
  "falta": "f",
  "hand_ended": "m",
  "undo": "down",
  "marks": "up",
});
export const YES_KEYS = /** @type {const} */ ({"es": "s", "en": "y"});
export const NO_KEY = "n";
export const FACE_DOWN = "??";
export const WAYS_OUT = /** @type {const} */ (["concede", "leave"]);
export const ARRIVALS = /** @type {const} */ (["joined", "watching", "took_seat", "claimed"]);
export const PLAYERS_AT_A_NEW_TABLE = 4;
export const STRENGTH_TIERS = /** @type {const} */ ([10, 6, 4]);
export const MISTAKES_REVIEWED = 3;
export const GUARD_TIME_MS = 400;
export const SECOND_TAP_TIME_MS = 1000;
export const STRAY_GAP_MS = 800;
export const SENTENCE_GAP_MS = 1200;
export const WITHDRAWN_TIME_MS = 2000;
export const VERSE_TIME_MS = 7000;
export const LATE_REPLY_TIME_MS = 500;
export const EXAMPLES = /** @type {const} */ ({
  "tricks": [["beats", "3c", "12o"], ["beats", "7o", "7c"], ["parda", "2e", "2b"]],
  "tanto": [["tanto", "7o", "6o", "4b"], ["tanto", "12c", "5c", "1e"], ["tanto", "7e", "4b", "11o"]],
  "flor": [["flor", "1b", "5b", "10b"]],
});
