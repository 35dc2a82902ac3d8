// Everything that the board is drawn from, in a match or in a replay.

/** @import { SeatInfo, View } from "../network/protocol.js" */
/** @import { Roster } from "../session/sides.js" */
/** @import { Speech } from "../session/state.js" */

/**
 * @typedef {object} Scene
 * @property {View} view
 * @property {string[]} names
 * @property {Roster} roster
 * @property {(SeatInfo | null)[]} seats
 * @property {{target: number, buenas: number}} rules
 * @property {Map<number, Speech>} speech
 * @property {number[]} timedOut
 * @property {string[][]} [openCards] Each seat's cards, once revealed.
 * @property {string} [discarded] The gallo's fourth, for those who may see it.
 */

export {};
