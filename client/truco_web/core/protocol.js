// The shapes that the server sends, for the type checker. docs/protocol.md explains them.

/**
 * @typedef {{accepted: number, declined: number, match: boolean}} Stakes
 * @typedef {{action: string, card?: string, stakes?: Stakes, points?: number}} Offer
 * @typedef {{action: string, seat: number}} Call
 *
 * @typedef {{type: "spoke", seat: number, contest: string, tanto: number | null}} Spoke
 * @typedef {{type: "shown", seat: number, contest: string, tanto: number, cards: string[]}} Shown
 * @typedef {{type: "signalled", seat: number, signal: string, caught: boolean}} Signalled
 * @typedef {Spoke | Shown | Signalled
 *   | {type: "dealt", deal: number, mano: number, pica_pica: boolean}
 *   | {type: "duel_started", duel: number, seats: number[]}
 *   | {type: "played", seat: number, card: string}
 *   | {type: "said", seat: number, action: string, waits: boolean}
 *   | {type: "envido_annulled"}
 *   | {type: "trick_ended", trick: number, seat: number | null}
 *   | {type: "scored", team: number, points: number, reason: string}
 *   | {type: "hand_ended", team: number | null}
 *   | {type: "match_ended", team: number}
 *   | {type: "phrased", seat: number, phrase: string, tanto: number | null}
 *   | {type: "notice", kind: string, name: string}} GameEvent
 */

/**
 * @typedef {object} Hand
 * @property {number[]} seats
 * @property {(number | null)[]} tricks
 * @property {number} worth
 * @property {number | null} quiero
 * @property {number[]} flores
 * @property {Spoke[]} spoken
 * @property {Shown[]} shown
 * @property {[number, number]} points
 * @property {boolean} over
 * @property {number | null} winner
 */

/**
 * @typedef {object} View
 * @property {number | null} seat
 * @property {number} deal
 * @property {[number, number]} score
 * @property {number | null} winner
 * @property {boolean} pica_pica
 * @property {Hand[]} hands
 * @property {string[][]} played
 * @property {number | null} awaited
 * @property {Call | null} call
 * @property {Stakes | null} stakes
 * @property {Call | null} waiting_truco
 * @property {(string | null)[]} cards
 * @property {number | null} tanto
 * @property {number | null} flor
 * @property {Offer[]} offers
 * @property {Signalled[]} signals
 */

/**
 * @typedef {{name: string, bot: string | null, connected: boolean, stand_in: boolean}} Seat
 * @typedef {{players: number, target: number, flor: boolean, pica_pica: boolean, clock: number,
 *   catch_signals: boolean}} Settings
 * @typedef {Settings & {table: string, phase: "lobby" | "playing" | "finished", locked: boolean,
 *   owner: number, seats: (Seat | null)[], watchers: string[], tally: [number, number],
 *   match: number | null}} Table
 * @typedef {{match: number, ended: number, names: string[], target: number, flor: boolean,
 *   score: [number, number], winner: number, conceded: boolean}} PastMatch
 * @typedef {{name: string, played: number, won: number}} Standing
 * @typedef {{match: number, deal: number, deals: number, names: string[], target: number,
 *   steps: {events: GameEvent[], view: View}[]}} ReplayedDeal
 *
 * @typedef {{type: "update", version: number, events: GameEvent[], view: View, table: Table,
 *   recap: boolean, clock: number | null}} Update
 * @typedef {{type: "chat", name: string, seat: number | null, to: string, text: string}} ChatLine
 * @typedef {Update | ChatLine | {type: "left", table: string, why: string}} News
 * @typedef {{type: "ok", id: string, token?: string, table?: string, tables?: Table[],
 *   matches?: PastMatch[], standings?: Standing[], replay?: ReplayedDeal}} Ok
 * @typedef {{type: "error", id: string | null, code: string, reason?: string}} Refusal
 * @typedef {Ok | Refusal} Reply
 * @typedef {{type: string} & Record<string, unknown>} Command
 */

export const PROTOCOL_VERSION = 1;
export const CLOSED_AS_REPLACED = 4001;
export const MAX_NAME = 24;
export const MAX_CHAT = 300;
export const MAX_TANTO = 33;
export const LEVELS = ["easy", "normal", "hard"];
export const PHRASES = ["play_high", "come_to_me", "call_truco", "dont_call", "ask_tanto"];
export const SIGNALS = [
  "eyebrows",
  "wink",
  "mouth_right",
  "mouth_left",
  "bitten_lip",
  "kiss",
  "open_mouth",
  "tilted_head",
  "closed_eyes",
];

/** For the help alone: the page never compares cards. */
export const RANKING = [
  "1e",
  "1b",
  "7e",
  "7o",
  "3e 3b 3o 3c",
  "2e 2b 2o 2c",
  "1o 1c",
  "12e 12b 12o 12c",
  "11e 11b 11o 11c",
  "10e 10b 10o 10c",
  "7b 7c",
  "6e 6b 6o 6c",
  "5e 5b 5o 5c",
  "4e 4b 4o 4c",
].map((tier) => tier.split(" "));

/** @param {number} seat */
export const teamOf = (seat) => seat % 2;
