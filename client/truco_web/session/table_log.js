// Applies the table's updates and chat to the state: the place, the log and the speech bubbles.

/** @import { ChatLine, GameEvent, Marked, Quipped, Recited, Said, Spoke, Update } from "../network/protocol.js" */
/** @import { Speech } from "./state.js" */
import { VERSE_TIME_MS } from "./conventions.js";
import { Draft } from "./draft.js";
import { EventQueue } from "./event_queue.js";
import { lastHandOf } from "./place.js";
import { rosterAt } from "./sides.js";
import { change, changeByNextFrame, gate, state, toast } from "./state.js";
import { attachWords } from "./told.js";

const LINES_KEPT = 200;
const CALL_MS = 3000;
const CHAT_MS = 6000;
const MARK_MS = 2500;

let lineCount = 0;

/**
 * @param {GameEvent} event
 * @returns {event is Said | Spoke | Quipped}
 */
export const isSpeech = (event) => ["said", "spoke", "quipped"].includes(event.type);

export const eventQueue = new EventQueue(() => performance.now(), addEvent);

let releaseTimer = 0;
/** @type {{event: (event: GameEvent, update: Update) => void, shown: (place: Update | null) => void}} */
let listener = { event() {}, shown() {} };

/**
 * The listener gets each live event as it is released, and then the place as it is shown.
 * @param {typeof listener} callback
 */
export function onEventShown(callback) {
  listener = callback;
}

/** @param {Update} update */
const dealOf = ({ table, view }) => `${table.match}/${view.deal}`;

/** @param {Update} update */
export function addUpdate(update) {
  const { recap, clock } = update;
  update.guide ??= state.place?.guide;
  attachWords(update.events, update.view, update.words);
  gate.setPlace(update);
  changeByNextFrame({
    place: update,
    lastHand: lastHandOf(update) ?? state.lastHand,
    deadline: clock == null ? null : performance.now() + clock * 1000,
  });
  eventQueue.add(update);
  // A recap retells this deal, of which the log may have a part.
  if (recap) state.log = state.log.filter((each) => each.deal !== dealOf(update));
  releaseEvents();
}

function releaseEvents() {
  clearTimeout(releaseTimer);
  const wait = eventQueue.releaseDue();
  if (wait !== null) releaseTimer = setTimeout(releaseEvents, wait);
  if (state.place) listener.shown(eventQueue.asShown(state.place));
  changeByNextFrame();
}

/** @type {(event: GameEvent, update: Update) => void} */
function addEvent(event, update) {
  if (event.type === "quipped" && !state.quips) return;
  state.log.push({ event, roster: rosterAt(update), deal: dealOf(update), number: lineCount++ });
  if (state.log.length > LINES_KEPT) state.log.shift();
  if (update.recap) return;
  if (event.type === "dealt" || event.type === "duel_started") state.speech.clear();
  if (event.type === "notice" && event.kind === "storage") toast("notice.storage");
  if (event.type === "recited") showVerse(event);
  if (event.type === "marked") showMark(event);
  if (event.type === "unmarked") state.freshMark = null;
  if (isSpeech(event)) showBubble(event.seat, event);
  listener.event(event, update);
}

/** @param {Marked} marked */
function showMark(marked) {
  const mark = { ...marked, number: lineCount };
  state.freshMark = mark;
  setTimeout(() => state.freshMark === mark && change({ freshMark: null }), MARK_MS);
}

/** @param {Recited} verse */
function showVerse(verse) {
  state.verse = verse;
  setTimeout(() => state.verse === verse && change({ verse: null }), VERSE_TIME_MS);
}

/** @type {(seat: number, speech: Speech) => void} */
function showBubble(seat, speech) {
  state.speech.set(seat, speech);
  const lasts = speech.type === "chat" ? CHAT_MS : CALL_MS;
  setTimeout(() => {
    if (state.speech.get(seat) === speech) state.speech.delete(seat);
    changeByNextFrame();
  }, lasts);
}

/** @param {ChatLine} line */
export function addChat(line) {
  if (line.seat !== null) showBubble(line.seat, line);
  const roster = state.place && rosterAt(state.place);
  changeByNextFrame({
    chat: [...state.chat, { ...line, roster, number: lineCount++ }].slice(-LINES_KEPT),
    unread: state.unread + 1,
  });
}

/** @param {string[]} why */
export function clearTable(...why) {
  state.speech.clear();
  gate.setPlace(null);
  eventQueue.clear();
  listener.shown(null);
  const draft = new Draft("all");
  change({ place: null, tables: null, deadline: null, log: [], chat: [], unread: 0, draft });
  change({ lastHand: null, verse: null, hint: null, interruptedReview: null });
  toast(...why);
}
