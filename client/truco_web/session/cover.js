// What is left on the screen when a rival can see it: nothing that only your team knows.
// Keep it in step with the terminal's session/cover.py.

/** @import { Update } from "../network/protocol.js" */
import { FACE_DOWN } from "./conventions.js";
import { isAwaited, sitsOut } from "./place.js";
import { state } from "./state.js";
import { eventQueue } from "./table_log.js";

const SECRET_EVENTS = ["signalled", "phrased", "consulted", "advised", "asked_cards"];

/** @param {Update | null} place */
export const hasSecrets = (place) =>
  place !== null &&
  place.view.seat !== null &&
  !(sitsOut(place) || place.teaching || place.table.real_cards);

export const isCovered = () => state.covered && !state.peeking && hasSecrets(state.place);

/** @param {{type: string, to?: string}} said */
export const isInView = ({ type, to }) =>
  !(isCovered() && (type === "chat" ? to !== "all" : SECRET_EVENTS.includes(type)));

/**
 * The place as far as it has been told, and without its secrets if they are covered.
 * @type {(present: Update) => Update}
 */
export function inView(present) {
  const place = eventQueue.asShown(present);
  if (!isCovered()) return place;
  const { cards, offers, call, advise } = place.view;
  const view = {
    ...place.view,
    cards: cards.map((card) => card && FACE_DOWN),
    offers: offers
      // A flor is a secret until the table waits for it.
      .filter(({ action }) => action !== "flor" || isAwaited(place))
      .map((each) => ({ ...each, card: each.card && FACE_DOWN })),
    tanto: null,
    flor: null,
    signals: [],
    talk: [],
    owes_tanto: false,
    owed_signals: [],
    advise: call ? advise : undefined,
  };
  const { may_recite, envido_first, labels, questions } = place.words ?? {};
  return { ...place, view, words: { events: [], may_recite, envido_first, labels, questions } };
}
