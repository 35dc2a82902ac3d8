// A tap or a key that lands just as the question changes was meant for the question before.

/** @import { Update } from "../core/protocol.js" */
import { change } from "../core/state.js";

const GUARD_MS = 400;

/** Tells for how long something has stayed the same. */
class Watch {
  #value = "";
  #timer = 0;
  fresh = false;

  /** @param {string} value */
  note(value) {
    if (value === this.#value) return;
    this.#value = value;
    this.fresh = true;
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
  JSON.stringify([handOf(update), update.view.call, update.view.stakes]);

/** @param {Update} update */
export function noteQuestion(update) {
  hand.note(handOf(update));
  question.note(questionOf(update));
}

/**
 * A card answers no call, so it is held back only when the hand itself is new.
 * @param {string} action
 */
export const guarded = (action) => (action === "play" ? hand : question).fresh;
