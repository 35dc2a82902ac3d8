// Everything that the page knows. Screens are functions of it, redrawn after each change.

import { remembered } from "../network/preferences.js";
/** @import { Status } from "../network/connection.js" */
/** @import { ChatLine, GameEvent, Hint, Level, Listening, Marked, Moment, Quipped, Recited, ReplayedDeal, Said, Spoke, TableInfo, TournamentInfo, Update } from "../network/protocol.js" */
/** @import { Roster } from "./sides.js" */
/** @import { Tournament } from "./tournament.js" */
import { DEFAULT_LEVEL } from "../network/protocol.js";
import { Draft } from "./draft.js";
import { Gate } from "./gate.js";

/**
 * @typedef {{event: GameEvent, roster: Roster, deal: string, number: number}} Happening
 * @typedef {Said | Spoke | Quipped | ChatLine} Speech
 */

const TOAST_MS = 4000;

export const state = {
  name: remembered.get("name") ?? "",
  status: /** @type {Status} */ ("idle"),
  tables: /** @type {TableInfo[] | null} */ (null),
  tournaments: /** @type {TournamentInfo[]} */ ([]),
  /** The one that you follow, whichever screen is showing. */
  tournament: /** @type {Tournament | null} */ (null),
  /** Its screen lies over home, or over your table. */
  tournamentOpen: false,
  /** The latest update from the table where you sit or watch. */
  place: /** @type {Update | null} */ (null),
  /** The table where a namesake has taken your seat, until you have read that. */
  takenAt: "",
  /** When the turn clock runs out, on `performance.now()`. */
  deadline: /** @type {number | null} */ (null),
  log: /** @type {Happening[]} */ ([]),
  chat: /** @type {(ChatLine & {number: number, roster: Roster | null})[]} */ ([]),
  draft: Draft.restored(),
  unread: 0,
  speech: /** @type {Map<number, Speech>} */ (new Map()),
  /** With the version that it was for. */
  hint: /** @type {{version: number, move: Hint} | null} */ (null),
  /** The points that have just been marked on a score sheet. */
  freshMark: /** @type {(Marked & {number: number}) | null} */ (null),
  verse: /** @type {Recited | null} */ (null),
  /** The match and the number of the latest deal that has ended. */
  lastHand: /** @type {[number, number] | null} */ (null),
  replay: /** @type {{deal: ReplayedDeal, step: number, moment?: Moment} | null} */ (null),
  /** The match whose review was closed because the table was waiting for you. */
  interruptedReview: /** @type {{match: number, teams: number[]} | null} */ (null),
  /** Keys of the catalogue, of which the first that has a text is shown. */
  toast: /** @type {string[]} */ ([]),
  toastValues: /** @type {Record<string, string>} */ ({}),
  /** Sent only by a server on this computer. */
  listening: /** @type {Listening | null} */ (null),
  /** The browser wants a tap before it keeps the screen on. */
  screenMaySleep: false,
  botLevel: /** @type {Level} */ (DEFAULT_LEVEL),
  bell: remembered.get("bell") !== "off",
  quips: remembered.get("quips") !== "off",
  covered: remembered.get("covered") === "on",
  /** A finger holds the covered cards up. */
  peeking: false,
  /** The card to throw once your call has been answered, with its hand. */
  nextCard: /** @type {{card: string, hand: string} | null} */ (null),
  beginner: remembered.get("beginner") === "on",
  screen_on: remembered.get("screen_on") !== "off",
  voice: remembered.get("voice") === "on",
};

export const gate = new Gate(
  () => performance.now(),
  (delay, callback) =>
    setTimeout(() => {
      callback();
      change();
    }, delay),
  (rejection) => toast(`gate.${rejection}`),
);

let draw = () => {};
let drawDue = false;
let frameDue = 0;

/** @param {() => void} callback */
export function onChange(callback) {
  draw = callback;
}

/** @param {Partial<typeof state>} changes */
export function change(changes = {}) {
  Object.assign(state, changes);
  if (drawDue) return;
  drawDue = true;
  queueMicrotask(drawNow);
}

/**
 * For the server's messages: drawing each one of a burst would leave a slow phone behind.
 * @param {Partial<typeof state>} changes
 */
export function changeByNextFrame(changes = {}) {
  // Behind another tab or window there may be no frames, and the title must still tell the turn.
  if (!document.hasFocus()) return change(changes);
  Object.assign(state, changes);
  frameDue ||= requestAnimationFrame(drawNow);
}

function drawNow() {
  cancelAnimationFrame(frameDue);
  frameDue = 0;
  drawDue = false;
  draw();
}

/** @param {"beginner" | "bell" | "covered" | "quips" | "screen_on" | "voice"} name */
export function toggle(name) {
  remembered.set(name, state[name] ? "off" : "on");
  change({ [name]: !state[name] });
}

let toastTimer = 0;

/** @param {string[]} keys */
export function toast(...keys) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => change({ toast: [] }), TOAST_MS);
  change({ toast: keys });
}

/**
 * Takes the toast down if it is one of these.
 * @param {string[]} keys
 */
export function withdrawToast(...keys) {
  if (keys.some((key) => state.toast.includes(key))) change({ toast: [] });
}
