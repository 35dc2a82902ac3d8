// The calls on offer. Each has a fixed place, so that no button slides under a thumb on its way.

/** @import { Offer, View } from "../core/protocol.js" */
import { h } from "../core/dom.js";
import { t } from "../core/texts.js";
import { guarded } from "../play/guard.js";
import { CALL_KEYS } from "../play/keys.js";
import { act } from "../play/moves.js";
import { prize, stakesText } from "../play/words.js";
import { button, keyHint } from "../screens/widgets.js";

/** Calls that share a place are never on offer together. */
const TANTO_PLACES = [
  ["envido", "achico"],
  ["real_envido", "flor", "contraflor"],
  ["falta_envido", "contraflor_al_resto"],
];
const HAND_PLACES = [["quiero"], ["no_quiero"], ["truco", "retruco", "vale_cuatro"], ["mazo"]];

/** @param {View} view */
export function callButtons(view) {
  /** @param {string[]} actions */
  function place(actions) {
    const offer = view.offers.find(({ action }) => actions.includes(action));
    if (offer) return callButton(offer, view.seat ?? 0);
    return h("div", { class: "no-call", "aria-hidden": "true" }, t(`action.${actions[0]}`));
  }
  return [
    h("div", { class: "calls tanto-calls" }, TANTO_PLACES.map(place)),
    h("div", { class: "calls hand-calls" }, HAND_PLACES.map(place)),
  ];
}

/** @type {(offer: Offer, seat: number) => Element} */
function callButton(offer, seat) {
  const { action, stakes } = offer;
  const key = CALL_KEYS[action] ?? "";
  const label = [h("b", {}, t(`action.${action}`)), h("small", {}, atStake(offer)), keyHint(key)];
  return button(label, () => act(action), {
    key: action,
    title: stakes && action !== "quiero" && stakesText(stakes, seat, seat),
    "data-action": action,
    "aria-keyshortcuts": key,
    "aria-disabled": guarded(action) && "true",
  });
}

/** @param {Offer} offer */
function atStake({ action, stakes, points }) {
  if (points !== undefined) return t("stakes.gives", { points, for_team: t("for.them") });
  if (!stakes) return "";
  const key = action === "quiero" ? "web.stakes.accept" : "web.stakes.call";
  return t(key, { accepted: prize(stakes), declined: stakes.declined });
}
