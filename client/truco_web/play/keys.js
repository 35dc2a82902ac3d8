// The terminal's keys, but for team chat: in a browser Tab moves the focus.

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
  my_tanto: "y",
  chat: "enter",
  team_chat: "shift+enter",
  start: "g",
  menu: "escape",
  language: "i",
  help: "?",
};
