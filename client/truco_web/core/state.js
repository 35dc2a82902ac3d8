// Everything that the page shows. Screens are functions of it, redrawn after each change.

/** @import { Child } from "./dom.js" */
/** @import { Status } from "./link.js" */
/** @import { ChatLine, GameEvent, ReplayedDeal, Table, Update } from "./protocol.js" */
import { byId, h } from "./dom.js";
import { remembered } from "./storage.js";

/**
 * @typedef {{names: string[], seat: number | null}} Cast Who sits where, and which one is you.
 * @typedef {{event: GameEvent, cast: Cast, deal: string}} LogEntry
 * @typedef {{text: string, kind: "call" | "chatter" | "whisper"}} Bubble
 *
 * @typedef {object} Dialog
 * @property {() => string} title
 * @property {() => Child} body
 * @property {() => boolean} [valid] It closes by itself once this is false.
 * @property {Record<string, () => void>} [keys]
 */

const TOAST_MS = 4000;
const ANNOUNCEMENTS_KEPT = 12;

export const state = {
  name: remembered.get("name") ?? "",
  status: /** @type {Status} */ ("idle"),
  tables: /** @type {Table[] | null} */ (null),
  /** The latest update from the table where you sit or watch. */
  place: /** @type {Update | null} */ (null),
  /** When the turn clock runs out, on `performance.now()`. */
  deadline: /** @type {number | null} */ (null),
  log: /** @type {LogEntry[]} */ ([]),
  chat: /** @type {ChatLine[]} */ ([]),
  unread: 0,
  bubbles: /** @type {Map<number, Bubble>} */ (new Map()),
  replay: /** @type {{deal: ReplayedDeal, step: number} | null} */ (null),
  dialog: /** @type {Dialog | null} */ (null),
  toast: "",
  botLevel: "normal",
  bell: remembered.get("bell") !== "off",
};

let draw = () => {};
let drawDue = false;

/** @param {() => void} callback */
export function onChange(callback) {
  draw = callback;
}

/** @param {Partial<typeof state>} changes */
export function change(changes = {}) {
  Object.assign(state, changes);
  if (drawDue) return;
  drawDue = true;
  queueMicrotask(() => {
    drawDue = false;
    if (state.dialog?.valid?.() === false) state.dialog = null;
    draw();
  });
}

/** @param {Dialog} dialog */
export const openDialog = (dialog) => change({ dialog });
export const closeDialog = () => change({ dialog: null });

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => change({ toast: "" }), TOAST_MS);
  change({ toast: text });
}

/**
 * Says a line to screen readers.
 * @param {string} text
 */
export function announce(text) {
  const region = byId("announcer");
  region.append(h("p", {}, text));
  if (region.childElementCount > ANNOUNCEMENTS_KEPT) region.firstChild?.remove();
}
