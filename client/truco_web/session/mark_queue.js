// What you write on a score sheet, on its way to the server: one at a time, and each exactly once.

/** @import { Command, Update } from "../network/protocol.js" */
import { newId } from "../network/connection.js";
import { remembered } from "../network/preferences.js";
import { GUARD_TIME_MS, LATE_REPLY_TIME_MS } from "./conventions.js";
import { sendOnce, showRefusal } from "./server_session.js";
import { change, state } from "./state.js";

/**
 * @typedef {Extract<Command, {type: "mark" | "mark_hand" | "unmark"}>} SheetCommand
 * @typedef {{type: "mark", team: number, points: number, partner?: number | null} | {type: "mark_hand" | "unmark"}} Stroke
 * @typedef {{table: string, command: SheetCommand, id: string, isSent?: boolean}} Queued
 */

/** @type {(key: string) => Queued[]} */
const stored = (key) => JSON.parse(remembered.get(key) ?? "[]");

/** It outlasts this tab, and any other tab may be the one to send it. */
let queue = stored("marks");
let refused = stored("refused_marks");
addEventListener("storage", ({ key }) => {
  if (key?.endsWith("marks")) [queue, refused] = [stored("marks"), stored("refused_marks")];
});
let isSending = false;
let isReplyLate = false;
let othersWroteAt = -Infinity;

export const waitingMarks = () => queue.map(({ command }) => command);

/** A link that has gone silent takes seconds to be given up, and meanwhile a player taps again. */
export const areMarksHeldUp = () => state.status !== "online" || isReplyLate;

/** @param {number} time */
export const hasOthersMarkSince = (time) => othersWroteAt >= time;

/** @param {Queued[]} marks */
function keep(marks) {
  queue = marks;
  remembered.set("marks", JSON.stringify(queue));
  change();
}

/** @param {Queued[]} marks */
function keepRefused(marks) {
  refused = marks;
  remembered.set("refused_marks", JSON.stringify(refused));
  change();
}

export const refusedMarks = () => refused;

export const dropRefusedMarks = () => keepRefused([]);

/** @param {Update} place */
export function sendRefusedMarks(place) {
  const marks = refused;
  dropRefusedMarks();
  for (const { command } of marks) keep([...queue, queued(place, command)]);
}

/**
 * It is bound to the sheet as you saw it, plus whatever of yours is still on its way.
 * @type {(place: Update, stroke: Stroke) => Queued}
 */
function queued({ table, version }, stroke) {
  const last = queue.at(-1);
  const seen = last ? last.command.seen + 1 : version;
  return { table: table.table, command: { ...stroke, seen }, id: newId() };
}

/** @type {(place: Update, stroke: Stroke) => void} */
export function writeOnSheet(place, stroke) {
  const last = queue.at(-1);
  if (performance.now() < othersWroteAt + GUARD_TIME_MS) {
    keepRefused([...refused, queued(place, stroke)]);
  } else if (stroke.type === "unmark" && last && !last.isSent && last.command.type !== "unmark") {
    keep(queue.slice(0, -1));
  } else keep([...queue, queued(place, stroke)]);
}

/**
 * A finger that is already coming down can't have seen a mark that has only just arrived.
 * @param {Update} update
 */
export function noteOthersMarks({ events, recap, version }) {
  const isOwn = queue[0]?.isSent && queue[0].command.seen + 1 === version;
  const writes = events.some(({ type }) => ["marked", "unmarked", "hand_marked"].includes(type));
  if (writes && !recap && !isOwn) othersWroteAt = performance.now();
}

/** Runs after each render, and so whenever the queue or the connection has changed. */
export async function sendNextMark() {
  const [next] = queue;
  if (!next || isSending || state.status === "replaced") return;
  // One that was sent before a reload goes again under the same id, to learn what became of it.
  if (!next.isSent) {
    if (state.status !== "online") return;
    if (state.place?.table.table !== next.table) {
      keepRefused([...refused, ...queue]);
      return keep([]);
    }
    next.isSent = true;
    keep(queue);
  }
  isSending = true;
  const timer = setTimeout(() => {
    isReplyLate = true;
    change();
  }, LATE_REPLY_TIME_MS);
  const reply = await sendOnce(next.command, next.id);
  clearTimeout(timer);
  isSending = isReplyLate = false;
  if (reply.type === "ok") return keep(queue.filter(({ id }) => id !== next.id));
  // `no_match` is a tap too many after the winning point, and `no_mark` an undo that found nothing.
  if (reply.code !== "no_match")
    keepRefused([...refused, ...queue.slice(reply.code === "no_mark" ? 1 : 0)]);
  if (!["no_match", "stale"].includes(reply.code)) showRefusal(reply);
  keep([]);
}
