// The board: the score, the hand's facts and the felt, above whatever controls it is given.

/** @import { Child, Markup } from "./dom.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Tip } from "../words/coaching.js" */
import { isOfThree, teamColour, teamsInOrder } from "../session/sides.js";
import { teamText } from "../words/sides.js";
import { classes, h } from "./dom.js";
import { duelPoints, handFacts } from "./hand_facts.js";
import { matchsticks, runsOfSquares } from "./matchsticks.js";
import { seatAt } from "./seats.js";
import { tipBox } from "./tip.js";
import { fittedName } from "./widgets.js";

/** @type {(scene: Scene, parts: {corner: Child, banner: Child, controls: Child, margin?: Child, tip?: Tip | null}) => Markup} */
export function board(scene, { corner, banner, controls, margin, tip }) {
  const { view, seats, roster } = scene;
  const scores = teamsInOrder(roster).map((team) => teamScore(scene, team));
  return h(
    "main",
    { class: classes(`board for-${seats.length}`, tip && "with-tip") },
    h("header", { class: "scores" }, scores, corner),
    h("div", { class: "facts" }, handFacts(scene), view.pica_pica && duelPoints(scene)),
    h(
      "div",
      { class: "felt" },
      h(
        "div",
        {
          class: classes(
            "seats",
            seats.length > 2 && "grid",
            view.duels && `lanes on-${view.hands.length}`,
          ),
        },
        seats.map((_, seat) => seatAt(scene, seat)),
        margin,
        view.duels?.map((_, at) => h("div", { class: `lane column-${at + 1}` })),
      ),
      tip && tipBox(tip),
    ),
    banner,
    h("div", { class: "controls" }, controls),
  );
}

/** @type {(scene: Scene, team: number) => Markup} */
function teamScore({ view, rules, roster, names }, team) {
  const points = view.score[team] ?? 0;
  const { target, buenas: malas } = rules;
  const runs = runsOfSquares(points, malas, target).map(({ label, from, to, isCurrent }) =>
    h(
      "div",
      { class: classes("half", isCurrent && "current"), "aria-hidden": isCurrent ? null : "true" },
      h("small", {}, label),
      matchsticks(from, to, points, malas),
    ),
  );
  return h(
    "section",
    { class: classes("score", teamColour(team, roster)) },
    h(
      "p",
      {},
      h("span", {}, isOfThree(roster) ? fittedName(names, team) : teamText("team", team, roster)),
      h("b", { key: points }, points),
      h("small", {}, `/${target}`),
    ),
    runs,
  );
}
