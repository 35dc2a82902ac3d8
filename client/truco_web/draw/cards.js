// The Spanish deck, laid out from the suits and figures of deck.svg.

import { cardName } from "../words/cards.js";
import { oncePerLanguage } from "../words/texts.js";
import { classes, svg } from "./dom.js";

/** @typedef {[x: number, y: number, scale: number, turn?: number]} Pip */

/** @type {(xs: number[], ys: number[], scale: number) => Pip[]} */
const grid = (xs, ys, scale) => xs.flatMap((x) => ys.map((y) => pip(x, y, scale)));
/** @type {(...values: Pip) => Pip} */
const pip = (...values) => values;

/** Oros and copas. @type {Record<string, Pip[]>} */
const ROUND_PIPS = {
  1: [pip(50, 74, 1.55)],
  2: grid([50], [50, 104], 1.1),
  3: [pip(66, 39, 0.88), pip(50, 77, 0.88), pip(34, 115, 0.88)],
  4: grid([31, 69], [56, 99], 0.84),
  5: [...grid([28, 72], [50, 104], 0.7), pip(50, 77, 0.7)],
  6: grid([33, 67], [47, 77, 107], 0.66),
  7: [...grid([36, 64], [49, 105], 0.6), ...grid([23, 50, 77], [77], 0.6)],
  10: [pip(75, 50, 0.68)],
  11: [pip(78, 45, 0.62)],
  12: [pip(76, 53, 0.68)],
};

/** Espadas and bastos. @type {Record<string, Pip[]>} */
const LONG_PIPS = {
  1: [pip(50, 75, 1.22)],
  2: [pip(35, 80, 0.98), pip(65, 74, 0.98, 180)],
  3: [pip(25, 84, 0.86), pip(50, 77, 0.86, 180), pip(75, 70, 0.86)],
  4: grid([37, 63], [46, 108], 0.57),
  5: [...grid([36, 64], [42, 112], 0.52), pip(50, 77, 0.6, 90)],
  6: [...grid([36, 56, 76], [47], 0.54), ...grid([24, 44, 64], [107], 0.54)],
  7: [...grid([37, 57, 77], [41], 0.5), pip(50, 77, 0.6, 90), ...grid([23, 43, 63], [113], 0.5)],
  10: [pip(76, 45, 0.62, 3)],
  11: [pip(78, 41, 0.56, 3)],
  12: [pip(77, 47, 0.64, 3)],
};

/** The pintas: breaks in the frame's short sides, which tell the suit from a card's edge. */
const PINTAS = { o: "88", c: "39 10", e: "24 8", b: "16.75 7" };

/** @param {string} source Of deck.svg. */
export function loadDeck(source) {
  // Inlined, since some browsers refuse a <use> of another file under a strict CSP.
  document.body.append(new DOMParser().parseFromString(source, "image/svg+xml").documentElement);
}

export const cardFace = oncePerLanguage(drawFace, () => new Map());

/** @param {string} card */
function drawFace(card) {
  const number = card.slice(0, -1);
  const suit = /** @type {keyof typeof PINTAS} */ (card.slice(-1));
  const long = suit === "e" || suit === "b";
  const pips = (long ? LONG_PIPS : ROUND_PIPS)[number] ?? [];
  return svg(
    "svg",
    {
      class: `card suit-${suit}`,
      viewBox: "0 0 100 154",
      role: "img",
      "aria-label": cardName(card),
      "data-card": card,
      key: card,
    },
    svg("rect", { class: "paper", width: 100, height: 154, rx: 8 }),
    svg("path", { class: "frame", d: "M6 6v142M94 6v142" }),
    ["M6 6h88", "M6 148h88"].map((d) =>
      svg("path", { class: "frame", d, "stroke-dasharray": PINTAS[suit] }),
    ),
    number === "1" &&
      [1, -1].map((side) =>
        svg("use", { href: "#laurel", transform: `translate(50 77) scale(${side} 1)` }),
      ),
    Number(number) >= 10 && svg("use", { href: `#figure-${number}` }),
    pips.map(([x, y, scale, turn = 0]) => {
      // Small swords and clubs are drawn stouter, or they would be mere lines.
      const width = long ? 0.3 + scale * 0.75 : scale;
      const transform = `translate(${x} ${y}) rotate(${turn}) scale(${width} ${scale})`;
      return svg("use", { href: `#suit-${suit}`, transform });
    }),
    svg("text", { class: "index", x: 9, y: 9, dy: ".8em" }, number),
    svg("text", { class: "index foot", x: 9, y: 24, transform: "rotate(180 50 77)" }, number),
  );
}

/**
 * A card's number and suit alone, the size of a word.
 * @param {string} card
 */
export function cardCorner(card) {
  const suit = card.slice(-1);
  const pose = suit === "e" || suit === "b" ? "rotate(20) scale(0.62 0.34)" : "scale(0.62)";
  return svg(
    "svg",
    { class: `card-corner suit-${suit}`, viewBox: "0 0 64 44" },
    svg("rect", { class: "paper", width: 64, height: 44, rx: 7 }),
    svg("text", { class: "index", x: 5, y: 35 }, card.slice(0, -1)),
    svg("use", { href: `#suit-${suit}`, transform: `translate(45 22) ${pose}` }),
  );
}

/** @param {boolean} isGone Hidden rather than removed, so that a deal needn't create eighteen. */
export function cardBack(isGone) {
  const look = classes("card back", isGone && "gone");
  const attributes = { class: look, viewBox: "0 0 100 154", "aria-hidden": "true" };
  return svg("svg", attributes, svg("use", { href: "#back" }));
}
