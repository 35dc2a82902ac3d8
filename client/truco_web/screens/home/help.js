// The card ranking, the keys and the rules.

/** @import { Markup } from "../../draw/dom.js" */
import { cardFace } from "../../draw/cards.js";
import { h } from "../../draw/dom.js";
import { keyCap } from "../../draw/widgets.js";
import { RANKING } from "../../network/protocol.js";
import {
  ADVICE_KEYS,
  CALL_KEYS,
  KEYS,
  REPLAY_KEYS,
  SHEET_KEYS,
  SIDE_KEYS,
} from "../../session/conventions.js";
import { isOfThree } from "../../session/sides.js";
import { state } from "../../session/state.js";
import { chapters } from "../../words/rulebook.js";
import { departuresText } from "../../words/summary.js";
import { t } from "../../words/texts.js";
import { openDialog } from "../dialogs.js";
import { AMOUNT_KEYS } from "../sheet/controls.js";

const SHEET_TOOLS = /** @type {const} */ (["undo", "marks", "hand_ended"]);

export function openHelp() {
  openDialog({ title: () => t("rules.title"), body: help });
}

export function openReplayKeys() {
  const body = () =>
    h(
      "ul",
      { class: "keys few" },
      keyLine("←", t("replay.previous")),
      keyLine("→", t("replay.next")),
      keyLine("↑", t("replay.previous_deal")),
      keyLine("↓", t("replay.next_deal")),
      keyLine(REPLAY_KEYS.hands, t("replay.hands")),
      keyLine(KEYS.yes, t("reveal.agree")),
      keyLine(REPLAY_KEYS.next_bluff, t("web.key.next_bluff")),
      keyLine(KEYS.menu, t("common.close")),
    );
  openDialog({ title: () => t("web.keys"), body });
}

function help() {
  const table = state.place?.table;
  const rules = table && departuresText(table);
  const tiers = RANKING.map((tier) => h("li", {}, h("div", {}, tier.map(cardFace))));
  return h(
    "article",
    // With the focus, the arrows scroll it at once.
    { class: "help", tabindex: 0, autofocus: true },
    rules && h("p", { class: "unusual" }, t("house.told", { rules })),
    chapters(table).map(({ topic, title, text, examples }) => [
      h("h3", {}, title),
      h("p", {}, text),
      topic === "ranking" && h("ol", { class: "ranking" }, tiers),
      examples.length > 0 && h("div", { class: "examples" }, examples.map(example)),
    ]),
    h("h3", {}, t("web.keys")),
    table?.real_cards
      ? keysOfTheSheet(isOfThree(table))
      : keysOfTheCards(Boolean(table && isOfThree(table))),
  );
}

/** @param {boolean} hasGallo */
const keysOfTheCards = (hasGallo) =>
  h(
    "ul",
    { class: "keys" },
    keyLine("1 2 3", t("web.key.cards")),
    hasGallo && keyLine("1 2 3 4", t("action.discard")),
    Object.entries(CALL_KEYS).map(([action, key]) => keyLine(key, t(`action.${action}`))),
    Object.entries(ADVICE_KEYS).map(([advice, key]) => keyLine(key, t(`advice.${advice}`))),
    Object.entries(KEYS).map(
      ([name, key]) => name !== "discard" && keyLine(key, t(`web.key.${name}`)),
    ),
  );

/** @param {boolean} hasThree */
function keysOfTheSheet(hasThree) {
  const shared = /** @type {const} */ ([
    "players",
    "start",
    "yes",
    "no",
    "invite",
    "chat",
    "menu",
    "language",
  ]);
  return h(
    "ul",
    { class: "keys few" },
    !hasThree && keyLine(SIDE_KEYS.map(keyCap).join(" "), t("web.key.sides")),
    keyLine(AMOUNT_KEYS.slice(hasThree ? 0 : 1).join(" "), t("web.key.amounts")),
    SHEET_TOOLS.map((name) => keyLine(SHEET_KEYS[name], t(`sheet.${name}`))),
    shared.map((name) => keyLine(KEYS[name], t(`web.key.${name}`))),
  );
}

/** @type {(key: string, does: string) => Markup} */
const keyLine = (key, does) => h("li", {}, h("kbd", {}, keyCap(key)), " ", does);

/** @param {{cards: string[], caption: string}} pictured */
const example = ({ cards, caption }) =>
  h("figure", {}, h("div", {}, cards.map(cardFace)), h("figcaption", {}, caption));
