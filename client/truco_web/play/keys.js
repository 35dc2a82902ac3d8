// The same keys as in the terminal.

/** @type {Record<string, string>} */
export const CALL_KEYS = {
  quiero: "q",
  no_quiero: "n",
  achico: "z",
  truco: "t",
  retruco: "r",
  vale_cuatro: "v",
  envido: "e",
  real_envido: "a",
  falta_envido: "f",
  flor: "l",
  contraflor: "c",
  contraflor_al_resto: "x",
  mazo: "m",
};

export const OTHER_KEYS = {
  signals: "s",
  phrases: "p",
  chat: "h",
  team_chat: "g",
  menu: "o",
  language: "i",
  help: "?",
};
