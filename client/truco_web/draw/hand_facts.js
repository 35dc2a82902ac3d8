// What is always in view about the hand: its tricks, its worth, the quiero, and the duels.

/** @import { HandView } from "../network/protocol.js" */
/** @import { Markup } from "./dom.js" */
/** @import { Scene } from "./scene.js" */
import { formerThrower } from "../session/place.js";
import { seatColour } from "../session/sides.js";
import { sideText } from "../words/sides.js";
import { pointsIn } from "../words/summary.js";
import { t } from "../words/texts.js";
import { classes, h } from "./dom.js";

/** @param {Scene} scene */
export function handFacts({ view, names, seats, roster }) {
  const hand = view.hands.at(-1);
  if (!hand) return null;
  const tricks = [1, 2, 3].map((number) => {
    const winner = hand.tricks[number - 1];
    const trick = t(`game.trick.${number}`);
    const ordinal = t(`web.trick.${number}`);
    if (winner === undefined) return h("span", { class: "trick", "aria-hidden": "true" }, ordinal);
    const team = winner === null ? "parda" : seatColour(winner, roster);
    const name =
      formerThrower(seats[winner ?? -1], view.deal, number - 1) ?? names[winner ?? -1] ?? "";
    const label = t(winner === null ? "event.trick_parda" : "event.trick_won", { name, trick });
    const attributes = { class: `trick ${team}`, role: "img", "aria-label": label, title: label };
    return h("span", attributes, ordinal, " ", { us: "✓", them: "✗", parda: "=" }[team]);
  });
  return h(
    "p",
    { class: "hand-facts" },
    tricks,
    h("b", { class: "worth", key: hand.worth }, t("game.worth", { points: hand.worth })),
    hand.quiero !== null && h("span", {}, sideText("game.quiero", hand.quiero, roster)),
  );
}

/**
 * Pica-pica's points: each duel's, and their total.
 * @param {Scene} scene
 */
export function duelPoints({ view }) {
  /** @type {(label: string, hands: HandView[], isOn?: boolean) => Markup} */
  function chip(label, hands, isOn) {
    const points = pointsIn(hands, view.seat);
    const lead = points.ours !== points.theirs && (points.ours > points.theirs ? "us" : "them");
    return h(
      "li",
      { class: classes(lead, isOn && "on"), "aria-current": isOn ? "true" : null },
      `${label} `,
      h("b", {}, hands.length ? t("duel.points", points) : "·"),
    );
  }
  const duels = view.duels?.map((_, at) =>
    chip(`${at + 1}º`, view.hands.slice(at, at + 1), view.hands[at]?.over === false),
  );
  const total = chip(t("duel.total"), view.hands);
  return h("ol", { class: "duels", "aria-label": t("game.pica_pica") }, duels, total);
}
