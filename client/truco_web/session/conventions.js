// Written by client/generate.py from truco_client.session.conventions. Don't edit it.

export const CARD_KEYS = /** @type {const} */ (["1", "2", "3"]);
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
  "other_tanto": "8",
  "going_to_you": "9",
  "tie_it": "0",
  "call_envido": "e",
  "fold": "m",
});
export const KEYS = /** @type {const} */ ({
  "signals": "s",
  "phrases": "p",
  "my_tanto": "y",
  "my_signals": "g",
  "consult": "d",
  "verse": "b",
  "hint": "h",
  "again": "o",
  "last_hand": "left",
  "reveal": "v",
  "review": "r",
  "next_bluff": "m",
  "start": "g",
  "invite": "w",
  "allow": "k",
  "chat": "enter",
  "team_chat": "shift+enter",
  "menu": "escape",
  "language": "i",
  "help": "?",
});
export const YES_KEYS = /** @type {const} */ ({"es": "s", "en": "y"});
export const NO_KEY = "n";
export const ARRIVALS = /** @type {const} */ (["joined", "watching", "took_seat", "claimed"]);
export const PLAYERS_AT_A_NEW_TABLE = 4;
export const STRENGTH_TIERS = /** @type {const} */ ([10, 6, 4]);
export const MISTAKES_REVIEWED = 3;
export const GUARD_TIME_MS = 400;
export const SECOND_TAP_TIME_MS = 1000;
export const STRAY_GAP_MS = 800;
export const SENTENCE_GAP_MS = 1200;
export const WITHDRAWN_TIME_MS = 2000;
export const LATE_REPLY_TIME_MS = 500;
export const EXAMPLES = /** @type {const} */ ({
  "tricks": [["beats", "3c", "12o"], ["beats", "7o", "7c"], ["parda", "2e", "2b"]],
  "tanto": [["tanto", "7o", "6o", "4b"], ["tanto", "12c", "5c", "1e"], ["tanto", "7e", "4b", "11o"]],
  "flor": [["flor", "1b", "5b", "10b"]],
});
export const LIST_PREFIX = "^(?:[^:]+:$|(?:[Ee]quipo|[Pp]areja|[Tt]eam)[\\s\\d]*:|#?\\d{1,3}(?:\\ufe0f?\\u20e3|[\\s.,):\u00ba\u00b0\u2013-]+|$)|[*\u2022\u00b7\u25e6\u25aa\u2013\u2014>-]+)";
export const BETWEEN_NAMES = "[,;/&+]|\\s(?:y|and|con|[\u2013\u2014-])\\s|\\se\\s(?=h?[i\u00ed])";
