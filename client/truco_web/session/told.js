// Keeps the server's words with the events that they tell.

/** @import { MoveWords, Told, View } from "../network/protocol.js" */

/** @type {(events: object[], view: View, words?: MoveWords) => void} */
export function attachWords(events, { talk, hands }, words) {
  /** @type {(all: object[], told: (at: number) => Told | undefined) => void} */
  function attach(all, told) {
    for (const [at, each] of all.entries()) Object.assign(each, { told: told(at) });
  }
  attach(events, (at) => words?.events[at]);
  attach(talk, (at) => ({ aloud: words?.talk?.[at] }));
  attach(hands.at(-1)?.spoken ?? [], (at) => ({ aloud: words?.spoken?.[at] }));
}

/** @param {object} event */
export const toldOf = (event) => /** @type {{told?: Told}} */ (event).told ?? {};
