// The strip under the felt: the call and its stakes, who is awaited, or how the hand ended.

/** @import { Child } from "./dom.js" */
/** @import { Call, HandView, Update } from "../network/protocol.js" */
import { isCovered, isInView } from "../session/cover.js";
import { headToHead } from "../session/head_to_head.js";
import {
  isAskedByAPartner,
  isAwaited,
  partnersAdvice,
  partnersQuestion,
} from "../session/place.js";
import { byTeams, rosterAt, seatColour, sideColour, teamColour } from "../session/sides.js";
import { state } from "../session/state.js";
import { logLine, spoken } from "../words/events.js";
import { toldApart } from "../words/names.js";
import { forSideOf, sideText, teamText } from "../words/sides.js";
import {
  awaitedText,
  dotted,
  pointsIn,
  seatNames,
  stakesText,
  tieBreakText,
} from "../words/summary.js";
import { said, t, word } from "../words/texts.js";
import { classes, h } from "./dom.js";
import { button, teamOnlyMark } from "./widgets.js";

const HURRY_SECONDS = 5;
const NAME_ROOM = 12;

/** @typedef {{mood: string, headline: string, details: Child[]}} BannerText */

/**
 * @param {Update} place
 * @param {(() => void) | null} openSeating For the owner, who can get a stalled table going.
 * @param {Child} [buttons] For team talk, or the last hand.
 */
export function banner(place, openSeating, buttons) {
  const { view } = place;
  const stall = stallText(place);
  const { mood, headline, details } = bannerText(place);
  const mine = isAwaited(place) || Boolean(partnersQuestion(place));
  return h(
    "div",
    { class: classes("prompt", mood, mine && "mine"), key: `${view.call?.action}` },
    h(
      "div",
      {},
      h("p", { class: "headline" }, headline),
      [...details, stall].map((line) => line && h("p", { class: "detail" }, line)),
      partnersWord(place),
    ),
    stall && openSeating && button(t("web.seats"), openSeating),
    buttons,
    clock(place),
  );
}

/**
 * The turn and the clock alone, for a sheet that covers the banner.
 * @param {Update} place
 */
export function briefBanner(place) {
  const { mood, headline } = bannerText(place);
  const attributes = { class: classes("prompt brief", mood, isAwaited(place) && "mine") };
  return h(
    "div",
    attributes,
    h("div", {}, h("p", { class: "headline" }, headline), partnersWord(place)),
    clock(place),
  );
}

/**
 * What the hand waits for from you, to be shown over whatever covers the table.
 * @param {Update} place
 */
export function reminder(place) {
  const question = partnersQuestion(place);
  const names = shortNames(place);
  const text = isAwaited(place)
    ? awaitedText(place, names)
    : question && t("chat.line", { name: names[question.seat] ?? "", text: spoken(question) });
  return (
    text && h("div", { class: "reminder" }, h("p", {}, text), isAwaited(place) && clock(place))
  );
}

/** @type {(place: Update) => BannerText} */
function bannerText(place) {
  const { view } = place;
  const roster = rosterAt(place);
  if (view.winner !== null && place.table.annulled) {
    const details = [t("notice.annulled", { name: place.table.organiser })];
    return { mood: "ended final", headline: t("game.annulled"), details };
  }
  if (view.winner !== null) {
    const { round, series_winner: champion, conceded_by: name } = place.table;
    const tookTheSeries = round !== null && champion !== null;
    return {
      mood: `ended final ${teamColour(view.winner, byTeams(roster))}`,
      headline: teamText(tookTheSeries ? "series.won" : "game.match", view.winner, roster),
      details: [
        tieBreakText(place) || dotted(name && t("notice.conceded", { name }), ...scoring()),
        dotted(said(place.guide?.tally), said(headToHead(place.table))),
      ],
    };
  }
  const hand = view.hands.at(-1);
  const names = shortNames(place);
  if (view.awaited !== null) {
    if (view.call) return callBanner(place, view.call);
    if (view.discard_due && isAwaited(place)) {
      const details = [t("web.discard_how")];
      return { mood: "discarding", headline: awaitedText(place, names), details };
    }
    const detail = dotted(...scoring()) || (!partnersWord(place) && latest());
    return { mood: "", headline: awaitedText(place, names), details: [detail] };
  }
  if (!hand) return { mood: "", headline: t("game.next_deal"), details: [] };
  if (hand.winner === null) return tantosBanner(place, hand);
  const details = [dotted(...scoring())];
  if (view.pica_pica) {
    const { ours, theirs } = pointsIn([hand], view.seat);
    const end = state.log.findLast(({ event }) => event.type === "hand_ended");
    const lead = ours !== theirs && (ours > theirs ? "us" : "them");
    return { mood: classes("ended duel", lead), headline: logLine(end?.event ?? {}), details };
  }
  const mood = `ended ${sideColour(hand.winner, roster)}`;
  return { mood, headline: sideText("game.hand", hand.winner, roster), details };
}

/**
 * The banner while the tantos are announced, one at a time.
 * @type {(place: Update, hand: HandView) => BannerText}
 */
function tantosBanner(place, hand) {
  const last = hand.spoken.at(-1);
  const best = hand.spoken.findLast(({ tanto }) => tanto !== null);
  if (!last || !best) return { mood: "calling", headline: t("game.tantos"), details: [] };
  const names = shortNames(place);
  return {
    mood: `ended ${seatColour(best.seat, rosterAt(place))}`,
    headline: t("chat.line", { name: names[last.seat] ?? "", text: spoken(last) }),
    details: [t("game.ahead", { name: names[best.seat] ?? "", tanto: best.tanto ?? 0 })],
  };
}

/**
 * A partner's question, or advice that no button shows. The rivals didn't hear it, so it is apart.
 * @param {Update} place
 */
function partnersWord(place) {
  if (isCovered() && state.place && isAskedByAPartner(state.place))
    return h("p", { class: "team-word" }, teamOnlyMark(), t("cover.asked"));
  const question = partnersQuestion(place);
  const advice = partnersAdvice(place);
  const lines = (question ? [question] : advice).map((each) =>
    t("chat.line", { name: shortNames(place)[each.seat] ?? "", text: spoken(each) }),
  );
  return lines.length > 0 && h("p", { class: "team-word" }, teamOnlyMark(), dotted(...lines));
}

/**
 * Breaks between the answers, since half of "no quiero" would read as the other one.
 * @param {string} stakes
 */
const byAnswer = (stakes) =>
  stakes
    .replaceAll("· ", "·\n")
    .split("\n")
    .flatMap((answer) => [h("span", { class: "answer" }, answer), " "]);

/** @type {(place: Update, call: Call) => BannerText} */
function callBanner(place, call) {
  const { view } = place;
  const names = shortNames(place);
  const points = view.offers.find(({ action }) => action === "achico")?.points;
  const roster = rosterAt(place);
  const for_team = forSideOf(call.seat, roster);
  const stakes = view.stakes
    ? stakesText(view.stakes, call.seat, roster)
    : points !== undefined && t("stakes.achico", { points, for_team });
  const waiting =
    view.waiting_truco &&
    t(call.action.includes("flor") ? "game.waiting_truco_flor" : "game.waiting_truco", {
      call: word("action", view.waiting_truco.action),
      name: names[view.waiting_truco.seat] ?? "",
    });
  return {
    mood: "calling",
    headline: dotted(word("shout", call.action), awaitedText(place, names)),
    details: [stakes && byAnswer(stakes), waiting || dotted(...scoring())],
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

/** The points scored since the last card, deal or duel, with their reasons. */
function scoring() {
  const since = state.log.findLastIndex(({ event }) =>
    ["played", "dealt", "duel_started"].includes(event.type),
  );
  return state.log
    .slice(since + 1)
    .flatMap(({ event }) => (event.type === "scored" ? [logLine(event)] : []));
}

function latest() {
  return logLine(
    state.log.findLast(({ event }) => isInView(event) && logLine(event))?.event ?? {},
  ).split("\n", 1)[0];
}

/**
 * The turn clock. It stays at its full time while events are queued.
 * @param {Update} place
 */
function clock({ table }) {
  if (state.deadline === null) return null;
  const left = Math.ceil((state.deadline - performance.now()) / 1000);
  const seconds = Math.min(Math.max(0, left), table.clock);
  const attributes = {
    class: classes("clock", seconds <= HURRY_SECONDS && "hurry"),
    role: "timer",
  };
  return h("p", attributes, t("game.clock", { seconds }));
}
