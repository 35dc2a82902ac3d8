// What is always in view about the hand: its tricks, its worth, the quiero, and the duels.

/** @import { Scene } from "./scene.js" */
import { formerThrower } from "../session/place.js";
import { seatColour } from "../session/sides.js";
import { boxedName } from "../words/names.js";
import { sideText } from "../words/sides.js";
import { pointsIn } from "../words/summary.js";
import { t } from "../words/texts.js";
import { classes, h } from "./dom.js";

const DUEL_ROOM = 7;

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
 * The three duels of pica-pica: their pairs, how the finished ones ended, and which is on.
 * @param {Scene} scene
 */
export function duels({ view, names, seats, roster }) {
  // Their plates mark them as bots, and here there is room for a few letters only.
  const short = names.map((name, seat) =>
    seats[seat]?.bot ? name.replace(/^Bot (?=\D)/, "") : name,
  );
  const chips = view.duels?.map((duellists, index) => {
    const [number, duel] = [index + 1, view.hands[index]];
    const pair = [...duellists].sort((seat) => (seatColour(seat, roster) === "us" ? -1 : 1));
    const points = duel?.over && pointsIn([duel], view.seat);
    const result = points && t("duel.points", points);
    const lead = points ? points.ours - points.theirs : 0;
    const outcome = lead !== 0 && (lead > 0 ? "us" : "them");
    const isOn = duel && !duel.over;
    return h(
      "li",
      { class: classes(outcome, isOn && "on"), "aria-current": isOn ? "true" : null },
      h(
        "b",
        {},
        result ? t("web.duel_over", { duel: number, result }) : t("web.duel", { duel: number }),
      ),
      h(
        "span",
        {},
        pair.map((seat) => h("span", {}, boxedName(short, seat, DUEL_ROOM))),
      ),
    );
  });
  return h("ol", { class: "duels", "aria-label": t("game.pica_pica") }, chips);
}
