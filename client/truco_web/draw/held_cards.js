// Your own cards, between your tanto and the buttons for talking.

import { mustDiscard } from "../session/place.js";
/** @import { View } from "../network/protocol.js" */
/** @import { Child } from "./dom.js" */
import { cardName } from "../words/cards.js";
import { strengthOf } from "../words/coaching.js";
import { tantoCards, tantoSum } from "../words/rulebook.js";
import { t } from "../words/texts.js";
import { cardFace } from "./cards.js";
import { classes, h } from "./dom.js";
import { button, keyHint } from "./widgets.js";

/**
 * @param {View} view
 * @param {((slot: number) => void) | null} play
 * @param {{tools?: Child, hint?: Child, suggested?: string, isBeginner?: boolean, sitsOut?: boolean}} extras
 */
export function heldCards(view, play, { tools, hint, suggested, isBeginner, sitsOut } = {}) {
  const action = play && mustDiscard(view) ? "discard" : "play";
  const slots = view.cards.map((card, slot) => {
    if (!card) return h("div", { class: "slot" });
    if (!play) return h("div", { class: "slot" }, cardFace(card));
    const offered = view.offers.some((offer) => offer.card === card);
    return button(
      [
        cardFace(card),
        action === "discard" && discardTag(),
        isBeginner && strengthTag(card),
        keyHint(String(slot + 1)),
      ],
      () => play(slot),
      {
        class: classes("slot", offered && "offered", card === suggested && "suggested"),
        key: `${view.deal}/${card}`,
        "aria-label": `${t(`action.${action}`)} ${cardName(card)}`,
        "data-action": action,
        "aria-keyshortcuts": slot + 1,
      },
    );
  });
  const label = t(view.flor === null ? "web.tanto" : "action.flor");
  const sum = isBeginner && view.flor === null && view.cards.length > 0 && howItAddsUp(view);
  const tanto = view.flor ?? view.tanto;
  return h(
    "div",
    { class: `hand of-${slots.length}` },
    h(
      "div",
      { class: "my-tanto" },
      tanto !== null &&
        h(
          "p",
          {},
          h("small", {}, label),
          h("b", {}, tanto),
          sum && h("small", { class: "sum" }, sum),
        ),
      hint,
    ),
    view.seat === null || sitsOut
      ? h("p", { class: "quiet" }, t(sitsOut ? "table.sitting_out" : "table.watching"))
      : h("div", { class: "held", role: "group", "aria-label": t("web.your_cards") }, slots),
    h("div", { class: "tools" }, tools),
  );
}

const discardTag = () => h("small", { class: "discard-tag" }, t("action.discard"));

/** @param {string} card */
const strengthTag = (card) =>
  h("small", { class: `strength of-${strengthOf(card)}` }, t(`strength.${strengthOf(card)}`));

/** @param {View} view */
function howItAddsUp({ cards, played, seat }) {
  const dealt = [...cards.flatMap((card) => card ?? []), ...(played[seat ?? 0] ?? [])];
  return tantoCards(dealt).length > 1 ? tantoSum(dealt).split(" ")[0] : t("beginner.no_pair");
}
