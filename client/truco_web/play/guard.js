// A tap or a key that lands just as the question changes was meant for the question before.

/** @import { Update } from "../core/protocol.js" */
import { change, state } from "../core/state.js";

const GUARD_MS = 400;
const ENVIDOS = ["envido", "real_envido", "falta_envido"];

const covered = () => state.dialog !== null || document.hidden;

/** Tells whether something has changed too lately to have been seen. */
class Watch {
  #value = "";
  #timer = 0;
  #cameCovered = false;
  fresh = false;

  /** @param {string} value */
  note(value) {
    if (value === this.#value) return;
    this.#value = value;
    this.#start();
  }

  /** What came behind a dialog, or in a hidden tab, is new again once it shows. */
  reveal() {
    if (this.#cameCovered && !covered()) this.#start();
  }

  #start() {
    this.fresh = true;
    this.#cameCovered = covered();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.fresh = false;
      change();
    }, GUARD_MS);
  }
}

const hand = new Watch();
const question = new Watch();

/** @type {(update: Update) => string} */
const handOf = ({ table, view }) => [table.table, table.match, view.deal, view.hands.length].join();

/**
 * The stakes tell a second envido from the first.
 * @type {(update: Update) => string}
 */
export const questionOf = (update) =>
  JSON.stringify([handOf(update), update.view.call, update.view.stakes, update.view.winner]);

/** @param {Update} update */
export function noteQuestion(update) {
  hand.note(handOf(update));
  question.note(questionOf(update));
}

export function revealQuestion() {
  hand.reveal();
  question.reveal();
}

export const questionIsNew = () => question.fresh;

/**
 * A card or an opening call answers nothing, and must be free to cross another's call. It is held
 * back only when the hand itself is new.
 * @param {string} action
 */
export function guarded(action) {
  const raisesEnvido = ENVIDOS.includes(state.place?.view.call?.action ?? "");
  const opens = ENVIDOS.includes(action)
    ? !raisesEnvido
    : ["play", "truco", "flor"].includes(action);
  return (opens ? hand : question).fresh;
}
