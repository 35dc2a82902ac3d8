// Your own cards, between your tanto and the buttons for talking.

import { FACE_DOWN } from "../session/conventions.js";
import { mustDiscard } from "../session/place.js";
/** @import { View } from "../network/protocol.js" */
/** @import { Child, Markup } from "./dom.js" */
import { cardName } from "../words/cards.js";
import { strengthOf } from "../words/coaching.js";
import { tantoCards, tantoSum } from "../words/rulebook.js";
import { t } from "../words/texts.js";
import { cardBack, cardFace } from "./cards.js";
import { classes, h } from "./dom.js";
import { button, keyHint } from "./widgets.js";

/**
 * @param {View} view
 * @param {((slot: number) => void) | null} play
 * @param {{tools?: Child, aside?: (tanto: Markup | false) => Child, suggested?: string, next?: number, isBeginner?: boolean, sitsOut?: boolean}} extras
 */
export function heldCards(view, play, extras = {}) {
  const { tools, aside = (tanto) => tanto, suggested, next, isBeginner, sitsOut } = extras;
  const action = play && mustDiscard(view) ? "discard" : "play";
  const slots = view.cards.map((card, slot) => {
    if (!card) return h("div", { class: "slot" });
    const picture = card === FACE_DOWN ? cardBack(false) : cardFace(card);
    if (!play) return h("div", { class: "slot" }, picture);
    const offered = view.offers.some((offer) => offer.card === card);
    return button(
      [
        picture,
        action === "discard" && discardTag(),
        isBeginner && strengthTag(card),
        slot === next && h("small", { class: "strength of-3" }, t("card.waits")),
        keyHint(String(slot + 1)),
      ],
      () => play(slot),
      {
        class: classes("slot", offered && "offered", card === suggested && "suggested"),
        key: `${view.deal}/${view.cards.length}`,
        "aria-label": `${t(`action.${action}`)} ${card === FACE_DOWN ? slot + 1 : cardName(card)}`,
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
      aside(
        tanto !== null &&
          h(
            "p",
            {},
            h("small", {}, label),
            h("b", {}, tanto),
            sum && h("small", { class: "sum" }, sum),
          ),
      ),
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
