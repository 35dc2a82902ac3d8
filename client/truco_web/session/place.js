// A table as it stands, from your place at it.

/** @import { Offer, TableInfo, Update } from "../network/protocol.js" */

/** @param {number} seat */
export const teamOf = (seat) => seat % 2;

/**
 * The view tells, should a later server have a phase of its own.
 * @type {(place: Update) => string}
 */
export function phaseOf({ table, view }) {
  if (["lobby", "playing", "finished"].includes(table.phase)) return table.phase;
  if (!view.hands.length) return "lobby";
  return view.winner === null ? "playing" : "finished";
}

/** @type {(place: Update) => string} */
export const handId = ({ table, view }) =>
  [table.table, table.match, view.deal, view.hands.length].join();

/**
 * The stakes tell a second envido from the first.
 * @type {(place: Update) => string}
 */
export const questionId = (place) =>
  JSON.stringify([handId(place), place.view.call, place.view.stakes, place.view.winner]);

/** @param {Update} place */
export const isOwner = ({ table, view }) => table.owner === view.seat;

/** @param {Update} place */
export const isPlaying = ({ table, view }) => table.phase === "playing" && view.seat !== null;

/** @param {Update} place */
export const isAwaited = ({ view }) => view.seat !== null && view.awaited === view.seat;

/** @param {Update} place */
export const hasPartners = ({ table, view }) => view.seat !== null && table.players > 2;

/** @param {Update} place */
export const mayWhisper = (place) =>
  hasPartners(place) && !place.view.pica_pica && place.view.awaited !== null;

/** @param {TableInfo} table */
export const freeSeats = (table) => table.seats.flatMap((seat, index) => (seat ? [] : [index]));

/** @type {(place: Update, action: string) => Offer | undefined} */
export const offerOf = ({ view }, action) => view.offers.find((each) => each.action === action);

/**
 * Whose a team is, for its colour. A watcher looks from seat 0.
 * @type {(team: number, seat: number | null) => "us" | "them"}
 */
export const side = (team, seat) => (team === teamOf(seat ?? 0) ? "us" : "them");
