// The card ranking, the keys and the rules.

/** @import { Markup } from "../draw/dom.js" */
import { cardFace } from "../draw/cards.js";
import { h } from "../draw/dom.js";
import { RANKING } from "../network/protocol.js";
import { ADVICE_KEYS, CALL_KEYS, KEYS } from "../session/conventions.js";
import { t, textKeys } from "../words/texts.js";
import { openDialog } from "./dialog.js";

export function openHelp() {
  openDialog({ title: () => t("rules.title"), body: help });
}

function help() {
  const topics = textKeys().flatMap((key) => key.match(/^rules\.(\w+)\.title$/)?.[1] ?? []);
  const tiers = RANKING.map((tier) => h("li", {}, h("div", {}, tier.map(cardFace))));
  return h(
    "article",
    { class: "help", tabindex: 0 },
    topics.map((topic) => [
      h("h3", {}, t(`rules.${topic}.title`)),
      topic === "ranking" && h("ol", { class: "ranking" }, tiers),
      h("p", {}, t(`rules.${topic}.text`)),
    ]),
    h("h3", {}, t("web.keys")),
    h(
      "ul",
      { class: "keys" },
      keyLine("1 2 3", t("web.key.cards")),
      Object.entries(CALL_KEYS).map(([action, key]) => keyLine(key, t(`action.${action}`))),
      Object.entries(ADVICE_KEYS).map(([advice, key]) => keyLine(key, t(`advice.${advice}`))),
      Object.entries(KEYS).map(([name, key]) => keyLine(key, t(`web.key.${name}`))),
    ),
  );
}

/** @type {(key: string, does: string) => Markup} */
const keyLine = (key, does) => h("li", {}, h("kbd", {}, key), " ", does);
