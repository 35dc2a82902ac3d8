// The buttons for the calls on offer. Each has a fixed slot, so that none moves under a finger.

/** @import { Markup } from "./dom.js" */
/** @import { Offer, Stakes, Update } from "../network/protocol.js" */
/** @import { Roster } from "../session/sides.js" */
import { ADVICE_KEYS, CALL_KEYS } from "../session/conventions.js";
import { advisedBet, partnersAdvice } from "../session/place.js";
import { rosterAt } from "../session/sides.js";
import { gate } from "../session/state.js";
import { sideText } from "../words/sides.js";
import { seatNames, stakesText } from "../words/summary.js";
import { said, t } from "../words/texts.js";
import { classes, h } from "./dom.js";
import { button, keyHint } from "./widgets.js";

/** Calls that share a slot are never on offer together. */
const TANTO_SLOTS = [
  ["envido", "achico"],
  ["real_envido", "flor", "contraflor"],
  ["falta_envido", "contraflor_al_resto"],
];
const HAND_SLOTS = [["quiero"], ["no_quiero"], ["truco", "retruco", "vale_cuatro"], ["mazo"]];

/** While a partner has to answer, advice uses slots that are free then. */
const ADVICE_AT = { quiero: "accept", no_quiero: "decline", mazo: "raise" };

/** @type {(place: Update, call: (action: string) => void, advise: (advice: string) => void, suggested?: string) => Markup[]} */
export function callButtons(place, call, advise, suggested) {
  const { view } = place;
  /** @param {string} action */
  const advisers = (action) =>
    partnersAdvice(place, action)
      .map(({ seat }) => seatNames(place)[seat]?.replace(/^Bot (?=\D)/, ""))
      .join(", ");
  /** @param {string[]} actions */
  function slot(actions) {
    const offer = view.offers.find(({ action }) => actions.includes(action));
    if (offer)
      return callButton(
        offer,
        rosterAt(place),
        () => call(offer.action),
        offer.action === suggested,
        advisers(offer.action),
      );
    const advice = ADVICE_AT[/** @type {keyof typeof ADVICE_AT} */ (actions[0])];
    if (view.advise?.advice.includes(advice))
      return adviceButton(place, advice, () => advise(advice));
    return h("div", { class: "no-call", "aria-hidden": "true" }, t(`action.${actions[0]}`));
  }
  return [
    h("div", { class: "calls tanto-calls" }, TANTO_SLOTS.map(slot)),
    h("div", { class: "calls hand-calls" }, HAND_SLOTS.map(slot)),
  ];
}

/** @type {(offer: Offer, roster: Roster, press: () => void, isSuggested: boolean, advisers: string) => Markup} */
function callButton(offer, roster, press, isSuggested, advisers) {
  const { action, stakes } = offer;
  const key = CALL_KEYS[/** @type {keyof typeof CALL_KEYS} */ (action)];
  const label = [
    h("b", {}, t(`action.${action}`)),
    ...atStake(offer, roster).map((line) => h("small", {}, line)),
    keyHint(key),
  ];
  return button(label, press, {
    key: action,
    title: stakes && action !== "quiero" && stakesText(stakes, roster.seat ?? 0, roster),
    "data-action": action,
    // Not in the label, or the gate would take it for a new button and refuse the tap.
    "data-advised-by": advisers ? t("web.advised_by", { names: advisers }) : null,
    "aria-keyshortcuts": key,
    class: classes(gate.held?.action === action && "chosen", isSuggested && "suggested"),
  });
}

/** @type {(place: Update, advice: string, press: () => void) => Markup} */
function adviceButton({ view, words }, advice, press) {
  const { advise, talk, seat } = view;
  const stakes = advisedBet(view, advice)?.stakes;
  const key = ADVICE_KEYS[/** @type {keyof typeof ADVICE_KEYS} */ (advice)];
  const given = talk.some(
    (said) =>
      said.type === "advised" &&
      said.seat === seat &&
      said.call === advise?.call &&
      said.advice === advice,
  );
  const label = [
    h("b", {}, said(words?.labels?.[advice])),
    h("small", {}, stakes ? playedFor(stakes) : t("web.advice")),
    keyHint(key),
  ];
  return button(label, press, {
    key: advice,
    class: "whispering",
    "data-action": "advise",
    "aria-keyshortcuts": key,
    "aria-pressed": String(given),
  });
}

/** @type {(offer: Offer, roster: Roster) => string[]} */
function atStake({ action, stakes, points }, roster) {
  if (points !== undefined) {
    const rivals = roster.sides.find((side) => side !== roster.sides[roster.seat ?? 0]) ?? 0;
    return [t("stakes.gives", { points, for_team: sideText("for", rivals, roster) })];
  }
  if (!stakes) return [];
  const [played, { declined }] = [playedFor(stakes), stakes];
  return action === "quiero" ? [played] : [played, t("web.stakes.declined", { declined })];
}

/** @param {Stakes} stakes */
const playedFor = ({ accepted, match }) =>
  t(match ? "web.stakes.match" : "web.stakes.accept", { accepted });
