// Alerts for events and for your turn: screen-reader announcements and sounds.

/** @import { Incoming } from "../network/connection.js" */
/** @import { GameEvent, TableNews, Update } from "../network/protocol.js" */
import { announce } from "../draw/announcer.js";
import { reloadDialogs } from "../screens/dialogs.js";
import { reloadReplay } from "../screens/history/replay.js";
import { interruptReview } from "../screens/history/review.js";
import { ARRIVALS } from "../session/conventions.js";
import { closeTournament } from "../session/following.js";
import { attentionId, hasOtherPeople, isAwaited } from "../session/place.js";
import { rosterAt } from "../session/sides.js";
import { playCallSound, playCardSound, playTurnSound, sayAloud } from "../session/sounds.js";
import { change, changeByNextFrame, state, toast, withdrawToast } from "../session/state.js";
import { toldOf } from "../session/told.js";
import { callToPlay } from "../session/tournament.js";
import { chatText, logLine } from "../words/events.js";
import { awaitedText, departuresText, dotted, seatNames, stakesText } from "../words/summary.js";
import { said } from "../words/texts.js";

const BACKING_DOWN = ["no_quiero", "achico", "mazo"];

const BOT_NEWS = ["bot_needs_phrases", "bot_reads_nothing"];
const OFFER_NEWS = ["offered_seat", "offer_accepted", "offer_ended"];

let rangFor = "";
let tournamentRangFor = "";

/** @param {Incoming} message */
export function alertToMessage(message) {
  if (message.type === "update" && message.recap) showRulesToLatecomer(message);
  if (message.type === "chat") announce(chatText(message));
  if (message.type === "people_changed") {
    reloadDialogs();
    reloadReplay();
  }
}

let rulesToldAt = "";

/** @param {Update} update */
function showRulesToLatecomer({ table, events }) {
  const rules = departuresText(table);
  const arrives = events.some(
    (each) => "kind" in each && ARRIVALS.some((kind) => kind === each.kind),
  );
  const isNew = table.table !== rulesToldAt;
  rulesToldAt = table.table;
  if (!rules || !arrives || !isNew || table.phase === "lobby") return;
  change({ toastValues: { rules } });
  toast("house.told");
}

/** @type {(event: GameEvent, update: Update) => void} */
export function alertToEvent(event, update) {
  announce(logLine(event));
  const aloud = toldOf(event).aloud?.es ?? "";
  if (event.type === "played" || event.type === "dealt")
    playCardSound(event.type === "dealt" ? 3 : 1);
  else if (event.type === "marked" || event.type === "discarded") playCardSound(1);
  else if (event.type === "recited") sayAloud(aloud, event.seat);
  else if (event.type === "said" || event.type === "spoke") {
    if (!sayAloud(aloud, event.seat) && event.type === "said")
      playCallSound(BACKING_DOWN.includes(event.action));
  } else if (event.type === "table_news") alertToNews(event, update);
}

/**
 * News that answers something of yours is not left in the log, which a phone keeps closed.
 * @type {(news: TableNews, update: Update) => void}
 */
function alertToNews({ kind, name, other }, { table, view }) {
  const isAboutYou = other === table.seats[view.seat ?? -1]?.name;
  if (kind.includes("reveal")) reloadReplay();
  if (BOT_NEWS.includes(kind) || (OFFER_NEWS.includes(kind) && isAboutYou)) {
    change({ toastValues: { name, other } });
    toast(`news.${kind}`);
  }
}

/** @param {Update | null} place */
export function alertToTurn(place) {
  const before = rangFor;
  rangFor = place ? attentionId(place) : "";
  if (!place || !rangFor || rangFor === before) return;
  const { view } = place;
  const stakes =
    view.call && view.stakes && stakesText(view.stakes, view.call.seat, rosterAt(place));
  if (isAwaited(place)) {
    announce(dotted(awaitedText(place, seatNames(place)), stakes));
    withdrawToast("reason.not_your_turn", "reason.not_your_answer");
    if (hasOtherPeople(place) || place.table.clock) interruptReview();
  } else announce(said(place.guide?.request ?? place.guide?.waiting));
  // A replay never keeps other people waiting, or lets the clock play for you.
  if (hasOtherPeople(place) || place.table.clock) changeByNextFrame({ replay: null });
  if (state.tournamentOpen && isAwaited(place)) closeTournament();
  playTurnSound();
}

/** Rings once for each thing that the tournament asks of you. Runs after each render. */
export function alertToTournament() {
  const { tournament, place } = state;
  if (!tournament) return;
  const fixture = callToPlay(tournament, place);
  const wanted = fixture?.table ?? tournament.guide?.request?.es ?? "";
  if (wanted && wanted !== tournamentRangFor) {
    if (fixture) announce(said(tournament.guide?.outlook));
    playTurnSound();
  }
  tournamentRangFor = wanted;
}
