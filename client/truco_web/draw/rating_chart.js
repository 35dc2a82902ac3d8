// A person's rating, match by match.

import { t } from "../words/texts.js";
import { h, svg } from "./dom.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [38, 312, 10, 82];

/** @param {number[]} ratings */
export function ratingChart(ratings) {
  if (ratings.length < 2) return null;
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  /** @param {number} rating */
  const heightOf = (rating) => BOTTOM - ((rating - least) / (most - least || 1)) * (BOTTOM - TOP);
  const points = ratings.map((rating, index) => [
    LEFT + (index / (ratings.length - 1)) * (RIGHT - LEFT),
    heightOf(rating),
  ]);
  const [cx, cy] = points.at(-1) ?? [];
  const levels = [...new Set([least, most])].map((rating) => [
    svg("path", { d: `M${LEFT} ${heightOf(rating)}H${RIGHT}` }),
    svg("text", { x: LEFT - 6, y: heightOf(rating) + 4 }, rating),
  ]);
  const label = t("web.rating_range", { first: ratings[0] ?? 0, last: ratings.at(-1) ?? 0 });
  return h(
    "figure",
    { class: "panel rating-chart" },
    h("figcaption", { class: "quiet" }, t("person.chart")),
    svg(
      "svg",
      { viewBox: "0 0 320 92", role: "img", "aria-label": label },
      levels,
      svg("polyline", { points: points.join(" ") }),
      svg("circle", { cx, cy, r: 4 }),
    ),
  );
}
