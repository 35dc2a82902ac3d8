// What each key does, on the screen that is showing.

import { send } from "../core/session.js";
import { change, state } from "../core/state.js";
import { CALL_KEYS, OTHER_KEYS } from "../play/keys.js";
import { act, throwCard } from "../play/moves.js";
import { openHelp } from "./help.js";
import { changeLanguage, openMenu } from "./menu.js";
import { stepDeal, stepMove } from "./replay.js";
import { openSignals, sayMyTanto } from "./signals.js";
import { startTyping } from "./talk.js";

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const { target, key } = event;
  if (target instanceof HTMLInputElement && target.type !== "radio") {
    if (key === "Escape") target.blur();
    return;
  }
  // A held key must not answer the next question too.
  if (event.ctrlKey || event.metaKey || event.altKey || (event.repeat && !state.replay)) return;
  if (key === "Enter" && target instanceof HTMLButtonElement) return;
  const name = key === "Enter" && event.shiftKey ? "shift+enter" : key.toLowerCase();
  const run = bindings()[name];
  if (!run) return;
  event.preventDefault();
  run();
}

/** @returns {Record<string, () => unknown>} */
function bindings() {
  if (!state.name || state.status === "replaced") return {};
  if (state.dialog) return state.dialog.keys ?? {};
  const anywhere = { [OTHER_KEYS.help]: openHelp, [OTHER_KEYS.language]: changeLanguage };
  if (state.replay) {
    return {
      ...anywhere,
      arrowleft: () => stepMove(-1),
      arrowright: () => stepMove(1),
      arrowup: () => stepDeal(-1),
      arrowdown: () => stepDeal(1),
      escape: () => change({ replay: null }),
    };
  }
  if (!state.place) return anywhere;
  const atTable = {
    ...anywhere,
    [OTHER_KEYS.chat]: () => startTyping(false),
    [OTHER_KEYS.team_chat]: () => startTyping(true),
    [OTHER_KEYS.menu]: openMenu,
  };
  if (state.place.view.seat === null) return atTable;
  if (state.place.table.phase !== "playing") {
    return { ...atTable, [OTHER_KEYS.start]: () => send({ type: "start" }) };
  }
  const calls = Object.entries(CALL_KEYS).map(([action, key]) => [key, () => act(action)]);
  return {
    ...atTable,
    ...Object.fromEntries(calls),
    1: () => throwCard(0),
    2: () => throwCard(1),
    3: () => throwCard(2),
    [OTHER_KEYS.signals]: () => openSignals("signal"),
    [OTHER_KEYS.phrases]: () => openSignals("phrase"),
    [OTHER_KEYS.my_tanto]: sayMyTanto,
  };
}
