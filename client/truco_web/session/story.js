// Takes in what the table says: the view, the log, the speech bubbles and the chat.

/** @import { ChatLine, GameEvent, Phrased, Said, Spoke, Update } from "../network/protocol.js" */
/** @import { Cast, Speech } from "./state.js" */
import { Draft } from "./draft.js";
import { phaseOf } from "./place.js";
import { change, gate, state, toast } from "./state.js";

const LINES_KEPT = 200;
const CALL_MS = 3000;
const TALK_MS = 6000;

/** @type {(place: Update) => Cast} */
export const castOf = ({ table, view }) => ({
  names: table.seats.map((seat) => seat?.name ?? null),
  seat: view.seat,
});

/**
 * @param {GameEvent} event
 * @returns {event is Said | Spoke | Phrased}
 */
export const isSpeech = (event) => ["said", "spoke", "phrased"].includes(event.type);

/** @param {Update} update */
export function hearUpdate(update) {
  const { table, view, events, recap, clock } = update;
  table.phase = phaseOf(update);
  const cast = castOf(update);
  const deal = `${table.match}/${view.deal}`;
  // A recap retells this deal, of which the log may have a part.
  const kept = state.log.filter((each) => !recap || each.deal !== deal);
  gate.watch(update);
  change({
    place: update,
    log: [...kept, ...events.map((event) => ({ event, cast, deal }))].slice(-LINES_KEPT),
    deadline: clock == null ? null : performance.now() + clock * 1000,
  });
  for (const event of recap ? [] : events) {
    if (event.type === "dealt") state.speech.clear();
    if (event.type === "notice" && event.kind === "storage") toast("notice.storage");
    if (isSpeech(event)) say(event.seat, event);
  }
}

/** @type {(seat: number, speech: Speech) => void} */
function say(seat, speech) {
  state.speech.set(seat, speech);
  const lasts = speech.type === "said" || speech.type === "spoke" ? CALL_MS : TALK_MS;
  setTimeout(() => {
    if (state.speech.get(seat) === speech) state.speech.delete(seat);
    change();
  }, lasts);
}

/** @param {ChatLine} line */
export function hearChat(line) {
  if (line.seat !== null) say(line.seat, line);
  change({ chat: [...state.chat, line].slice(-LINES_KEPT), unread: state.unread + 1 });
}

/** @param {string[]} why */
export function leaveTable(...why) {
  state.speech.clear();
  gate.watch(null);
  const draft = new Draft();
  change({ place: null, tables: null, deadline: null, log: [], chat: [], unread: 0, draft });
  toast(...why);
}
