// Points as they are kept at a table: four matches make a square, and the fifth crosses it.

import { svg } from "./dom.js";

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
 * @param {number} points How many are laid.
 * @param {number} room How many there is room for; the rest are faint marks.
 */
export function matchsticks(points, room) {
  const sticks = Array.from({ length: room }, (_, index) => {
    const [x1, y1, x2, y2] = STICKS[index % 5] ?? [];
    const kind = index < points ? "stick" : "no-stick";
    return svg(
      "g",
      { class: kind, key: kind, transform: `translate(${Math.floor(index / 5) * SQUARE})` },
      svg("line", { x1, y1, x2, y2 }),
      index < points && svg("circle", { cx: x2, cy: y2, r: 2.1 }),
    );
  });
  const viewBox = `0 0 ${Math.ceil(room / 5) * SQUARE - 2} 24`;
  return svg("svg", { class: "matchsticks", viewBox, "aria-hidden": "true" }, sticks);
}
