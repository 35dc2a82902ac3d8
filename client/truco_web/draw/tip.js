// A lesson's text, a hint or a beginner's tip, under the seats.

/** @import { Tip } from "../words/coaching.js" */
import { RANKING } from "../network/protocol.js";
import { cardName } from "../words/cards.js";
import { t } from "../words/texts.js";
import { cardCorner } from "./cards.js";
import { h } from "./dom.js";

const SUITS = 4;

/** @param {Tip} tip */
export const tipBox = ({ title, text, hint, showsRanking }) =>
  h(
    "div",
    { class: "tip", role: "status" },
    h("p", {}, h("b", {}, title), " ", text),
    showsRanking &&
      h("ol", { class: "card-order", "aria-label": t("web.card_order") }, RANKING.map(tier)),
    hint && h("p", {}, h("b", {}, t("hint.title")), " ", hint),
  );

/**
 * A number alone, where the suit makes no difference.
 * @param {readonly string[]} cards
 */
function tier(cards) {
  if (cards.length === SUITS) return h("li", {}, h("span", {}, cards[0]?.slice(0, -1)));
  const label = cards.map(cardName).join(", ");
  return h("li", {}, h("span", { role: "img", "aria-label": label }, cards.map(cardCorner)));
}
