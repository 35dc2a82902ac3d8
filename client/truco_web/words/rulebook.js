// The rules of one table, in words. Keep it in step with the terminal's words/rulebook.py.

/** @import { TableInfo } from "../network/protocol.js" */
import { POINTS, SETTINGS } from "../network/protocol.js";
import { EXAMPLES } from "../session/conventions.js";
import { isOfThree } from "../session/sides.js";
import { cardName } from "./cards.js";
import { t, textKeys, word } from "./texts.js";

/**
 * The chapters that apply at the table. With no table, all of them, by the usual rules.
 * @param {TableInfo | undefined} table
 */
export function chapters(table) {
  const target = table?.target ?? SETTINGS.target.default;
  const buenas = table?.buenas ?? target / 2;
  const values = { ...POINTS, target, buenas, pica_pica_end: target - POINTS.pica_pica_margin - 1 };
  const falta = word("rules.falta", table?.falta ?? SETTINGS.falta.default, values);
  /** @type {Record<string, boolean>} */
  const applies = table
    ? {
        teams: table.players > 2,
        flor: table.flor,
        pica_pica: table.pica_pica_applies,
        gallo: isOfThree(table),
      }
    : {};
  /** @type {Record<string, readonly (readonly string[])[]>} */
  const pictures = EXAMPLES;
  return textKeys()
    .flatMap((key) => key.match(/^rules\.(\w+)\.text$/)?.[1] ?? [])
    .filter((topic) => applies[topic] ?? true)
    .map((topic) => ({
      topic,
      title: t(`rules.${topic}.title`),
      text: t(`rules.${topic}.text`, { ...values, falta }),
      examples: (pictures[topic] ?? []).map(([kind, ...cards]) => ({
        cards,
        caption: t(`example.${kind}`, { first: cardName(cards[0] ?? ""), sum: tantoSum(cards) }),
      })),
    }));
}

/** @param {string} card */
const tantoValue = (card) => (card.length > 2 ? 0 : Number(card[0]));
/** @param {string[]} cards */
const valuesAdded = (cards) => cards.reduce((sum, card) => sum + tantoValue(card), 0);

/**
 * The two that make the tanto, or the one.
 * @param {string[]} cards
 */
export function tantoCards(cards) {
  const pairs = cards.flatMap((a, index) =>
    cards.slice(index + 1).flatMap((b) => (a.at(-1) === b.at(-1) ? [[a, b]] : [])),
  );
  const options = pairs.length ? pairs : cards.map((card) => [card]);
  return options.reduce((best, each) => (valuesAdded(each) > valuesAdded(best) ? each : best));
}

/**
 * Such as `20+7+6 = 33`.
 * @param {string[]} cards
 */
export function tantoSum(cards) {
  const counted = tantoCards(cards);
  const terms = [POINTS.tanto_base, ...counted.map(tantoValue)].join("+");
  const sum = valuesAdded(counted);
  return counted.length > 1 ? `${terms} = ${POINTS.tanto_base + sum}` : String(sum);
}
