// The score sheet's two columns of matchstick squares, with the line between malas and buenas.

/** @import { Child, Markup } from "./dom.js" */
/** @import { Update } from "../network/protocol.js" */
import { side, teamOf } from "../session/place.js";
import { state } from "../session/state.js";
import { sidesAt, sideText } from "../words/sheet.js";
import { t } from "../words/texts.js";
import { classes, h } from "./dom.js";
import { matchsticks } from "./matchsticks.js";

const SQUARE = 5;

/**
 * From left to right: yours comes first.
 * @param {Update} place
 */
export const teamsInOrder = ({ view }) => [teamOf(view.seat ?? 0), 1 - teamOf(view.seat ?? 0)];

/** @type {(place: Update, controls?: (team: number) => Child) => Markup} */
export const sheetColumns = (place, controls) =>
  h(
    "div",
    { class: "columns" },
    teamsInOrder(place).map((team) => column(place, team, controls?.(team))),
  );

/** @type {(place: Update, team: number, controls: Child) => Markup} */
function column(place, team, controls) {
  const { target, buenas } = place.table;
  const { score, seat, winner } = place.view;
  const points = score[team] ?? 0;
  const name = sideText("team", team, sidesAt(place));
  const squares = Math.ceil(Math.max(buenas, target - buenas) / SQUARE);
  const fresh = state.freshMark;
  return h(
    "section",
    { class: classes("column", side(team, seat), winner === team && "winner"), "aria-label": name },
    h("header", {}, h("h2", {}, name), h("b", { key: points }, points)),
    h(
      "div",
      { class: `tally squares-${squares}`, "aria-hidden": "true" },
      half("malas", points, buenas),
      half("buenas", points - buenas, target - buenas),
      fresh?.team === team && h("p", { class: "fresh", key: fresh.number }, `+${fresh.points}`),
    ),
    controls,
  );
}

/** @type {(name: string, laid: number, room: number) => Markup} */
function half(name, laid, room) {
  const squares = Array.from({ length: Math.ceil(room / SQUARE) }, (_, index) =>
    matchsticks(laid - index * SQUARE, Math.min(SQUARE, room - index * SQUARE)),
  );
  return h("div", { class: name }, h("small", {}, t(`score.${name}`)), squares);
}
