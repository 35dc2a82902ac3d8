// Releases a move's events to the log one at a time, with the pauses that the server gives.
// Keep it in step with the terminal's session/event_queue.py. Offers never wait in the queue.

/** @import { GameEvent, Update, View } from "../network/protocol.js" */

export class EventQueue {
  /** @type {{due: number, event: GameEvent, update: Update}[]} */
  #pending = [];
  /** The last update before the match ended. @type {Update | null} */
  #inPlay = null;
  /** The last update to be told in full. @type {Update | null} */
  #told = null;
  #now;
  #release;

  /**
   * @param {() => number} now In milliseconds.
   * @param {(event: GameEvent, update: Update) => void} release
   */
  constructor(now, release) {
    this.#now = now;
    this.#release = release;
  }

  /** @param {Update} update */
  add(update) {
    if (update.view.winner === null) this.#inPlay = update;
    if (update.recap || update.events.some((event) => this.#skipsTheWait(event, update))) {
      this.#releaseUpTo(Infinity);
    }
    let due = Math.max(this.#now(), this.#pending.at(-1)?.due ?? 0);
    for (const [index, event] of update.events.entries()) {
      due += 1000 * (update.pauses?.[index] ?? 0);
      this.#pending.push({ due, event, update });
    }
  }

  /** Releases the events that are due. Returns the milliseconds until the next, if there is one. */
  releaseDue() {
    const now = this.#now();
    this.#releaseUpTo(now);
    return this.#pending[0] ? this.#pending[0].due - now : null;
  }

  clear() {
    this.#pending = [];
  }

  /**
   * The place as it looked before the events that are still queued.
   * @type {(place: Update) => Update}
   */
  asShown(place) {
    if (!this.#pending.length) return place;
    const view = this.#pending.reduceRight((now, { event }) => viewBefore(event, now), place.view);
    const ends = this.#pending.some(({ event }) => event.type === "match_ended");
    const { table, guide } = (ends && this.#inPlay) || place;
    const teaching = this.#told?.teaching && { ...this.#told.teaching, move: undefined };
    return { ...place, view, table, guide, teaching };
  }

  /**
   * Whether this event flushes the queue: you have moved, or may have to answer.
   * @type {(event: GameEvent, update: Update) => boolean}
   */
  #skipsTheWait(event, { view }) {
    if (event.type !== "played") return ["said", "dealt", "match_ended"].includes(event.type);
    const betweenDuels = this.#pending.some((next) => next.event.type === "duel_started");
    return betweenDuels || event.seat === view.seat;
  }

  /** @param {number} time */
  #releaseUpTo(time) {
    for (let next = this.#pending[0]; next && next.due <= time; next = this.#pending[0]) {
      this.#pending.shift();
      if (this.#pending[0]?.update !== next.update) this.#told = next.update;
      this.#release(next.event, next.update);
    }
  }
}

/** @type {(event: GameEvent, view: View) => View} */
function viewBefore(event, view) {
  const earlier = structuredClone(view);
  const hand = earlier.hands.at(-1);
  if (!hand) return view;
  Object.assign(earlier, { awaited: null, advise: undefined, consult: undefined });
  if (event.type === "duel_started" && earlier.hands.length > 1) earlier.hands.pop();
  else if (event.type === "spoke") hand.spoken.pop();
  else if (event.type === "hand_ended")
    Object.assign(hand, { over: false, winner: null, shown: [] });
  else if (event.type === "match_ended") earlier.winner = null;
  else if (event.type === "scored") {
    for (const points of [earlier.score, hand.points])
      points[event.team] = (points[event.team] ?? 0) - event.points;
  }
  return earlier;
}
