// Points as they are kept at a table: four matches make a square, and the fifth crosses it.

/** @import { Markup } from "./dom.js" */
import { t } from "../words/texts.js";
import { classes, svg } from "./dom.js";

const SQUARE = 26;
/** From its foot to its head. */
const STICKS = [
  [3, 20, 3, 5],
  [5, 3, 19, 3],
  [21, 4, 21, 19],
  [19, 21, 5, 21],
  [6.5, 17.5, 17, 7],
];

/**
 * The malas and the buenas apart, where that breaks no square. Otherwise they are one run.
 * @type {(points: number, malas: number, target: number) => {name: string, label: string, from: number, to: number, isCurrent: boolean}[]}
 */
export function runsOfSquares(points, malas, target) {
  const isAhead = points >= malas;
  if (malas % 5) {
    const label = isAhead ? t("score.buenas") : t("score.buenas_at", { points: malas });
    return [{ name: "whole", label, from: 0, to: target, isCurrent: true }];
  }
  return [
    { name: "malas", label: t("score.malas"), from: 0, to: malas, isCurrent: !isAhead },
    { name: "buenas", label: t("score.buenas"), from: malas, to: target, isCurrent: isAhead },
  ];
}

/**
 * The sticks for the points after `from`, as far as `to`. Those not yet laid are faint marks.
 * In a square that the buenas begin in, the stick that reaches them stands out.
 * @type {(from: number, to: number, points: number, malas: number) => Markup}
 */
export function matchsticks(from, to, points, malas) {
  const sticks = Array.from({ length: to - from }, (_, index) => {
    const [x1, y1, x2, y2] = STICKS[index % 5] ?? [];
    const point = from + index + 1;
    const kind = classes(
      point > points ? "no-stick" : "stick",
      point === malas && malas % 5 > 0 && "reaches",
    );
    return svg(
      "g",
      { class: kind, key: kind, transform: `translate(${Math.floor(index / 5) * SQUARE})` },
      svg("line", { x1, y1, x2, y2 }),
      point <= points && svg("circle", { cx: x2, cy: y2, r: 2.1 }),
    );
  });
  const viewBox = `0 0 ${Math.ceil((to - from) / 5) * SQUARE - 2} 24`;
  return svg("svg", { class: "matchsticks", viewBox, "aria-hidden": "true" }, sticks);
}
