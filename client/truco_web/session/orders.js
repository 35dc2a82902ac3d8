// Orders: commands made from a place at a table, each with any question to confirm first.
// An order is made when its key is pressed, and stays bound to the table as it was then.

/** @import { Action, Command, Update } from "../network/protocol.js" */
import { questionId } from "./place.js";

/**
 * @typedef {object} Order
 * @property {Command} command
 * @property {Record<string, string>} [question]
 * @property {(now: Update) => boolean} [isValid] Whether the question still means what it did.
 */

/**
 * A move that is not on offer is sent anyway, so that the server says why not.
 * @type {(place: Update, action: string, card?: string) => Order}
 */
export const act = (place, action, card) =>
  asking(place, action, {
    type: "act",
    seen: place.version,
    action: /** @type {Action} */ (action),
    card,
  });

/** @type {(place: Update, advice: string) => Order} */
export function adviceOrder(place, advice) {
  const command = /** @type {Command} */ ({ type: "advise", seen: place.version, advice });
  return asking(place, advice, whisper(place, command).command);
}

/**
 * The server refuses it once the table has gone on to other cards.
 * @type {(place: Update, command: Command) => Order}
 */
export const whisper = ({ table, view }, command) => ({
  command: Object.assign({ match: table.match ?? 0, deal: view.deal || undefined }, command),
});

/** @type {(place: Update, move: string, command: Command) => Order} */
function asking(place, move, command) {
  /** @param {Update} now */
  const situation = (now) => JSON.stringify([questionId(now), now.words?.questions?.[move]]);
  const question = place.words?.questions?.[move];
  return { command, question, isValid: (now) => situation(now) === situation(place) };
}
