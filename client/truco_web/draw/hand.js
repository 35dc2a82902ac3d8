// Your own cards, between your tanto and the buttons for talking.

/** @import { View } from "../network/protocol.js" */
/** @import { Child, Markup } from "./dom.js" */
import { cardName } from "../words/narration.js";
import { t } from "../words/texts.js";
import { cardFace } from "./cards.js";
import { classes, h } from "./dom.js";
import { button, keyHint } from "./widgets.js";

/** @type {(view: View, play: ((slot: number) => void) | null, tools?: Child) => Markup} */
export function heldCards(view, play, tools) {
  const slots = view.cards.map((card, slot) => {
    if (!card) return h("div", { class: "slot" });
    if (!play) return h("div", { class: "slot" }, cardFace(card));
    const offered = view.offers.some((offer) => offer.card === card);
    return button([cardFace(card), keyHint(String(slot + 1))], () => play(slot), {
      class: classes("slot", offered && "offered"),
      key: `${view.deal}/${card}`,
      "aria-label": `${t("action.play")} ${cardName(card)}`,
      "data-action": "play",
      "aria-keyshortcuts": slot + 1,
    });
  });
  const label = t(view.flor === null ? "web.tanto" : "action.flor");
  const tanto = view.flor ?? view.tanto;
  return h(
    "div",
    { class: "hand" },
    h("p", { class: "my-tanto" }, tanto !== null && [h("small", {}, label), h("b", {}, tanto)]),
    view.seat === null
      ? h("p", { class: "quiet" }, t("table.watching"))
      : h("div", { class: "held", role: "group", "aria-label": t("web.your_cards") }, slots),
    h("div", { class: "tools" }, tools),
  );
}
