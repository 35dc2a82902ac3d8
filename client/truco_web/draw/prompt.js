// The strip under the felt: the call and its stakes, who is awaited, or how the hand ended.

/** @import { Call, Update } from "../network/protocol.js" */
import { side, teamOf } from "../session/place.js";
import { state } from "../session/state.js";
import { toldApart } from "../words/names.js";
import { narrate, teamText } from "../words/narration.js";
import { awaitedText, dotted, seatNames, stakesText, tallyText } from "../words/summary.js";
import { t, word } from "../words/texts.js";
import { classes, h } from "./dom.js";
import { button } from "./widgets.js";

const HURRY_SECONDS = 5;
const NAME_ROOM = 12;

/** @typedef {{mood: string, headline: string, details: (string | null)[]}} Telling */

/**
 * @param {Update} place
 * @param {(() => void) | null} openSeating For the owner, who can get a stalled table going.
 */
export function prompt(place, openSeating) {
  const { view } = place;
  const stall = stallText(place);
  const { mood, headline, details } = telling(place);
  const mine = view.seat !== null && view.awaited === view.seat;
  return h(
    "div",
    { class: classes("prompt", mood, mine && "mine"), key: `${view.call?.action}` },
    h(
      "div",
      {},
      h("p", { class: "headline" }, headline),
      [...details, stall].map((line) => line && h("p", { class: "detail" }, line)),
    ),
    stall && openSeating && button(t("web.seats"), openSeating),
    clock(),
  );
}

/** @type {(place: Update) => Telling} */
function telling(place) {
  const { view } = place;
  if (view.winner !== null) {
    const { round, series_winner: champion, conceded_by: name } = place.table;
    const tookTheSeries = round !== null && champion !== null;
    return {
      mood: `ended final ${side(view.winner, view.seat)}`,
      headline: teamText(tookTheSeries ? "series.won" : "game.match", view.winner, view.seat),
      details: [dotted(name && t("notice.conceded", { name }), ...scoring()), tallyText(place)],
    };
  }
  if (view.call) return callTelling(place, view.call);
  if (view.awaited !== null) {
    const headline = awaitedText(view, shortNames(place));
    return { mood: "", headline, details: [dotted(...scoring()) || latest()] };
  }
  const winner = view.hands.at(-1)?.winner ?? null;
  if (winner === null || view.pica_pica) {
    return { mood: "", headline: t("game.next_deal"), details: [dotted(...scoring())] };
  }
  return {
    mood: `ended ${side(winner, view.seat)}`,
    headline: teamText("game.hand", winner, view.seat),
    details: [dotted(...scoring())],
  };
}

/** @type {(place: Update, call: Call) => Telling} */
function callTelling(place, call) {
  const { view } = place;
  const names = shortNames(place);
  const points = view.offers.find(({ action }) => action === "achico")?.points;
  const for_team = teamText("for", teamOf(call.seat), view.seat);
  const stakes = view.stakes
    ? stakesText(view.stakes, call.seat, view.seat)
    : points !== undefined && t("stakes.achico", { points, for_team });
  const waiting =
    view.waiting_truco &&
    t(call.action.includes("flor") ? "game.waiting_truco_flor" : "game.waiting_truco", {
      call: word("action", view.waiting_truco.action),
      name: names[view.waiting_truco.seat] ?? "",
    });
  return {
    mood: "calling",
    headline: dotted(word("shout", call.action), awaitedText(view, names)),
    details: [stakes || null, waiting],
  };
}

/** @param {Update} place */
function stallText(place) {
  const { table, view } = place;
  if (view.awaited === null) return "";
  const sitter = table.seats[view.awaited];
  if (!sitter) return t("table.waiting_free");
  const name = shortNames(place)[view.awaited] ?? "";
  return sitter.connected || sitter.stand_in ? "" : t("table.waiting_away", { name });
}

/**
 * A long name must not push the rest of the sentence out of sight.
 * @param {Update} place
 */
const shortNames = (place) => toldApart(seatNames(place), NAME_ROOM);

/** The points scored since the last card or deal, with their reasons. */
function scoring() {
  const since = state.log.findLastIndex(({ event }) => ["played", "dealt"].includes(event.type));
  return state.log
    .slice(since + 1)
    .flatMap(({ event, cast }) => (event.type === "scored" ? [narrate(event, cast)] : []));
}

function latest() {
  const last = state.log.findLast(({ event, cast }) => narrate(event, cast));
  return last ? narrate(last.event, last.cast) : "";
}

function clock() {
  if (state.deadline === null) return null;
  const seconds = Math.max(0, Math.ceil((state.deadline - performance.now()) / 1000));
  const attributes = {
    class: classes("clock", seconds <= HURRY_SECONDS && "hurry"),
    role: "timer",
  };
  return h("p", attributes, t("game.clock", { seconds }));
}
