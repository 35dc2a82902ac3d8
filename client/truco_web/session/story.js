// Takes in what the table says: the view, the log, the speech bubbles and the chat.

/** @import { ChatLine, GameEvent, Quipped, Recited, Said, Spoke, Update } from "../network/protocol.js" */
/** @import { Cast, Speech } from "./state.js" */
import { Draft } from "./draft.js";
import { lastHandOf, phaseOf } from "./place.js";
import { change, changeByNextFrame, gate, state, toast } from "./state.js";
import { Teller } from "./telling.js";

const LINES_KEPT = 200;
const CALL_MS = 3000;
const CHAT_MS = 6000;
const VERSE_MS = 7000;

let linesTold = 0;

/** @type {(place: Update) => Cast} */
export const castOf = ({ table, view }) => ({
  names: table.seats.map((seat) => seat?.name ?? null),
  seat: view.seat,
});

/**
 * @param {GameEvent} event
 * @returns {event is Said | Spoke | Quipped}
 */
export const isSpeech = (event) => ["said", "spoke", "quipped"].includes(event.type);

export const teller = new Teller(() => performance.now(), takeIn);

let nextBeat = 0;
/** @type {{event: (event: GameEvent, update: Update) => void, shown: (place: Update | null) => void}} */
let audience = { event() {}, shown() {} };

/**
 * It is told each event of live play in its turn, and then the table as it is shown.
 * @param {typeof audience} listener
 */
export function onTelling(listener) {
  audience = listener;
}

/** @param {Update} update */
const dealOf = ({ table, view }) => `${table.match}/${view.deal}`;

/** @param {Update} update */
export function hearUpdate(update) {
  const { table, recap, clock } = update;
  table.phase = phaseOf(update);
  gate.watch(update);
  changeByNextFrame({
    place: update,
    lastHand: lastHandOf(update) ?? state.lastHand,
    deadline: clock == null ? null : performance.now() + clock * 1000,
  });
  teller.hear(update);
  // A recap retells this deal, of which the log may have a part.
  if (recap) state.log = state.log.filter((each) => each.deal !== dealOf(update));
  goOnTelling();
}

function goOnTelling() {
  clearTimeout(nextBeat);
  const wait = teller.goOn();
  if (wait !== null) nextBeat = setTimeout(goOnTelling, wait);
  if (state.place) audience.shown(teller.soFar(state.place));
  changeByNextFrame();
}

/** @type {(event: GameEvent, update: Update) => void} */
function takeIn(event, update) {
  if (event.type === "quipped" && !state.quips) return;
  state.log.push({ event, cast: castOf(update), deal: dealOf(update), number: linesTold++ });
  if (state.log.length > LINES_KEPT) state.log.shift();
  if (update.recap) return;
  if (event.type === "dealt" || event.type === "duel_started") state.speech.clear();
  if (event.type === "notice" && event.kind === "storage") toast("notice.storage");
  if (event.type === "recited") showVerse(event);
  if (isSpeech(event)) say(event.seat, event);
  audience.event(event, update);
}

/** @param {Recited} verse */
function showVerse(verse) {
  state.verse = verse;
  setTimeout(() => state.verse === verse && change({ verse: null }), VERSE_MS);
}

/** @type {(seat: number, speech: Speech) => void} */
function say(seat, speech) {
  state.speech.set(seat, speech);
  const lasts = speech.type === "chat" ? CHAT_MS : CALL_MS;
  setTimeout(() => {
    if (state.speech.get(seat) === speech) state.speech.delete(seat);
    changeByNextFrame();
  }, lasts);
}

/** @param {ChatLine} line */
export function hearChat(line) {
  if (line.seat !== null) say(line.seat, line);
  changeByNextFrame({
    chat: [...state.chat, { ...line, number: linesTold++ }].slice(-LINES_KEPT),
    unread: state.unread + 1,
  });
}

/** @param {string[]} why */
export function leaveTable(...why) {
  state.speech.clear();
  gate.watch(null);
  teller.forget();
  audience.shown(null);
  const draft = new Draft();
  change({ place: null, tables: null, deadline: null, log: [], chat: [], unread: 0, draft });
  change({ lastHand: null, verse: null, hint: null });
  toast(...why);
}
