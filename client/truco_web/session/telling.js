// Tells a move's events one at a time, with the pauses that the server gives them.
// The terminal's session/telling.py is its twin. Only the showing waits: the offers are always live.

/** @import { GameEvent, TableInfo, Update, View } from "../network/protocol.js" */

export class Teller {
  /** @type {{due: number, event: GameEvent, update: Update}[]} */
  #untold = [];
  /** As it was before its match ended. @type {TableInfo | null} */
  #inPlay = null;
  #now;
  #tell;

  /**
   * @param {() => number} now In milliseconds.
   * @param {(event: GameEvent, update: Update) => void} tell
   */
  constructor(now, tell) {
    this.#now = now;
    this.#tell = tell;
  }

  /** @param {Update} update */
  hear(update) {
    if (update.view.winner === null) this.#inPlay = update.table;
    if (update.recap || update.events.some((event) => this.#overtakes(event, update))) {
      this.#tellUpTo(Infinity);
    }
    let due = Math.max(this.#now(), this.#untold.at(-1)?.due ?? 0);
    for (const [index, event] of update.events.entries()) {
      due += 1000 * (update.pauses?.[index] ?? 0);
      this.#untold.push({ due, event, update });
    }
  }

  /** Tells what is due. Returns the milliseconds until there is more, if there is. */
  goOn() {
    const now = this.#now();
    this.#tellUpTo(now);
    return this.#untold[0] ? this.#untold[0].due - now : null;
  }

  forget() {
    this.#untold = [];
  }

  /**
   * The table without what has yet to be told.
   * @type {(place: Update) => Update}
   */
  soFar(place) {
    if (!this.#untold.length) return place;
    const view = this.#untold.reduceRight((now, { event }) => viewBefore(event, now), place.view);
    const ends = this.#untold.some(({ event }) => event.type === "match_ended");
    return { ...place, view, table: (ends && this.#inPlay) || place.table };
  }

  /**
   * Whoever has moved on, or is asked something, must see the present.
   * @type {(event: GameEvent, update: Update) => boolean}
   */
  #overtakes(event, { view }) {
    if (event.type !== "played") return ["said", "dealt", "match_ended"].includes(event.type);
    const betweenDuels = this.#untold.some((beat) => beat.event.type === "duel_started");
    return betweenDuels || event.seat === view.seat;
  }

  /** @param {number} time */
  #tellUpTo(time) {
    for (let beat = this.#untold[0]; beat && beat.due <= time; beat = this.#untold[0]) {
      this.#untold.shift();
      this.#tell(beat.event, beat.update);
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
    for (const points of [earlier.score, hand.points]) points[event.team ? 1 : 0] -= event.points;
  }
  return earlier;
}
