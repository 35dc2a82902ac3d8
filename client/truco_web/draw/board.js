// The board: the score, the hand's facts and the felt, above whatever controls it is given.

/** @import { Child, Markup } from "./dom.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Tip } from "../words/coaching.js" */
import { isOfThree, teamColour, teamsInOrder } from "../session/sides.js";
import { boxedName } from "../words/names.js";
import { teamText } from "../words/sides.js";
import { t } from "../words/texts.js";
import { classes, h } from "./dom.js";
import { duels, handFacts } from "./hand_facts.js";
import { matchsticks } from "./matchsticks.js";
import { seatAt } from "./seats.js";
import { tipBox } from "./tip.js";

const NAME_ROOM = 10;

/** @type {(scene: Scene, parts: {corner: Child, banner: Child, controls: Child, margin?: Child, tip?: Tip | null}) => Markup} */
export function board(scene, { corner, banner, controls, margin, tip }) {
  const { view, seats, roster } = scene;
  const scores = teamsInOrder(roster).map((team) => teamScore(scene, team));
  return h(
    "main",
    { class: classes(`board for-${seats.length}`, tip && "with-tip") },
    h("header", { class: "scores" }, scores, corner),
    h("div", { class: "facts" }, handFacts(scene), view.pica_pica && duels(scene)),
    h(
      "div",
      { class: "felt" },
      h(
        "div",
        { class: "seats" },
        seats.map((_, seat) => seatAt(scene, seat)),
        margin,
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
  const short = {
    ...roster,
    names: roster.names.map((name, seat) => name && (boxedName(names, seat, NAME_ROOM) ?? name)),
  };
  /** @type {(name: string, laid: number, room: number, current: boolean) => Markup} */
  const half = (name, laid, room, current) =>
    h(
      "div",
      { class: classes("half", current && "current"), "aria-hidden": current ? null : "true" },
      h("small", {}, t(`score.${name}`)),
      matchsticks(laid, room),
    );
  return h(
    "section",
    { class: classes("score", teamColour(team, roster)) },
    h(
      "p",
      {},
      h("span", {}, teamText("team", team, isOfThree(roster) ? short : roster)),
      h("b", { key: points }, points),
      h("small", {}, `/${target}`),
    ),
    half("malas", points, malas, points < malas),
    half("buenas", points - malas, target - malas, points >= malas),
  );
}
