// Your cards and what your team has told you, for a dialog that covers them on the table.

/** @import { Update } from "../network/protocol.js" */
import { inView, isCovered } from "../session/cover.js";
import { seatNames } from "../words/summary.js";
import { t } from "../words/texts.js";
import { cardCorner } from "./cards.js";
import { h } from "./dom.js";
import { signals, teamTalk } from "./seats.js";

/** @param {Update | null} present */
export function handInBrief(present) {
  if (!present || isCovered()) return null;
  const { view } = inView(present);
  const others = seatNames(present).map((name, seat) => {
    const told = [signals(view, seat), ...teamTalk(view, seat)].filter(Boolean);
    return seat !== view.seat && told.length > 0 && h("p", {}, h("b", {}, name), told);
  });
  const cards = view.cards.map((card) => card && cardCorner(card));
  const tanto = view.tanto !== null && t("game.tanto", { tanto: view.tanto });
  return h("div", { class: "hand-in-brief" }, h("p", {}, cards, tanto), others);
}
