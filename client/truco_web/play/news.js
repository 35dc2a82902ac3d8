// Takes in what the table says: the view, the log, the speech bubbles and the chat.

/** @import { ChatLine, Update } from "../core/protocol.js" */
/** @import { Bubble } from "../core/state.js" */
import { announce, change, state, toast } from "../core/state.js";
import { ring } from "./bell.js";
import { noteQuestion, questionOf } from "./guard.js";
import { chatText, narrate, speech } from "./narration.js";
import { awaitedText, castOf, dotted, stakesText } from "./words.js";

const LINES_KEPT = 200;
const BUBBLE_MS = { call: 3000, whisper: 6000, chatter: 6000 };

/** @param {Update} update */
export function hearUpdate(update) {
  const { table, view, recap, clock } = update;
  const before = state.place;
  const cast = castOf(update);
  const deal = `${table.match}/${view.deal}`;
  // A recap retells this deal, of which the log may have a part.
  const kept = state.log.filter((entry) => !recap || entry.deal !== deal);
  const told = update.events.map((event) => ({ event, cast, deal }));
  noteQuestion(update);
  change({
    place: update,
    log: [...kept, ...told].slice(-LINES_KEPT),
    deadline: clock == null ? null : performance.now() + clock * 1000,
  });
  if (!recap) perform(update);

  const asked = view.seat !== null && view.awaited === view.seat;
  const wasAsked = before?.view.awaited === view.seat && questionOf(before) === questionOf(update);
  if (asked && !wasAsked) {
    const stakes = view.call && view.stakes && stakesText(view.stakes, view.call.seat, view.seat);
    announce(dotted(awaitedText(view, cast.names), stakes));
    change({ replay: null });
    ring();
  }
}

/** @param {Update} update */
function perform(update) {
  const cast = castOf(update);
  for (const event of update.events) {
    const line = narrate(event, cast);
    if (line) announce(line);
    if (event.type === "dealt") state.bubbles.clear();
    if (event.type === "notice" && event.kind === "storage") toast(line);
    const bubble = speech(event);
    if (bubble && "seat" in event && event.seat !== null) say(event.seat, bubble);
  }
}

/** @type {(seat: number, bubble: Bubble) => void} */
function say(seat, bubble) {
  state.bubbles.set(seat, bubble);
  setTimeout(() => {
    if (state.bubbles.get(seat) === bubble) state.bubbles.delete(seat);
    change();
  }, BUBBLE_MS[bubble.kind]);
}

/** @param {ChatLine} line */
export function hearChat(line) {
  announce(chatText(line));
  if (line.seat !== null) {
    say(line.seat, { text: line.text, kind: line.to === "team" ? "whisper" : "chatter" });
  }
  change({ chat: [...state.chat, line].slice(-LINES_KEPT), unread: state.unread + 1 });
}

/** @param {string} why */
export function leaveTable(why) {
  state.bubbles.clear();
  change({ place: null, tables: null, deadline: null, log: [], chat: [], unread: 0, dialog: null });
  toast(why);
}
