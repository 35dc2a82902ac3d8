// A finished match: how your chance went, and the decisions that cost the most.

/** @import { Moment, ReviewedDeal } from "../../network/protocol.js" */
/** @import { Dialog } from "../dialogs.js" */
import { h, svg } from "../../draw/dom.js";
import { button } from "../../draw/widgets.js";
import { MISTAKES_REVIEWED } from "../../session/conventions.js";
import { send } from "../../session/server_session.js";
import { change, state, toast } from "../../session/state.js";
import { momentTip } from "../../words/coaching.js";
import { t } from "../../words/texts.js";
import { closeDialog, currentDialog, goBackFromDialog, openDialog } from "../dialogs.js";
import { openReplay } from "./replay.js";

const CHART = { left: 34, width: 280, top: 8, height: 84 };

/** @type {{match: number, teams: number[], sheet: Dialog} | null} */
let latest = null;

/** Closes an open review, or the replay of one of its moves, and leaves it in the menu. */
export function interruptReview() {
  if (!latest || (currentDialog() !== latest.sheet && !state.replay?.moment)) return;
  closeDialog();
  change({ replay: null, interruptedReview: latest });
  toast("web.review_in_menu");
}

/** @type {(match: number, teams: number[]) => Promise<void>} */
export async function openReview(match, teams) {
  /** @type {ReviewedDeal[]} */
  const deals = [];
  /** @type {Dialog} */
  const sheet = {
    title: () => t("review.title"),
    body: () => reviewOf(match, deals, 1 / new Set(teams).size),
    parent: currentDialog(),
  };
  latest = { match, teams, sheet };
  change({ interruptedReview: null });
  openDialog(sheet);
  while (currentDialog() === sheet && deals.length !== deals[0]?.deals) {
    const reviewed = (await send({ type: "review", match, deal: deals.length + 1 }))?.review;
    if (!reviewed) return currentDialog() === sheet ? goBackFromDialog() : undefined;
    deals.push(reviewed);
    change();
  }
}

/** @type {(match: number, deals: ReviewedDeal[], par: number) => import("../../draw/dom.js").Child} */
function reviewOf(match, deals, par) {
  const count = deals[0]?.deals;
  const found = deals.length === count ? deals.flatMap((deal) => deal.moments) : [];
  found.sort((a, b) => b.cost - a.cost);
  const mistakes = found.filter((each) => each.better).slice(0, MISTAKES_REVIEWED);
  const moments = [...mistakes, ...found.filter((each) => !each.better).slice(0, 1)];
  const progress = { deal: deals.length + 1, deals: count ?? "…" };
  return [
    h("p", { class: "quiet" }, t("review.chart")),
    chanceChart(deals, moments, par),
    deals.length === count
      ? !mistakes.length && h("p", {}, t("review.clean"))
      : h("p", { role: "status" }, t("review.progress", progress)),
    moments.map((moment) => momentButton(match, moment)),
    deals[0]?.without_talk && h("small", { class: "quiet" }, t("review.without_talk")),
  ];
}

/** @type {(match: number, moment: Moment) => import("../../draw/dom.js").Markup} */
function momentButton(match, moment) {
  const { title, text } = momentTip(moment);
  const cost = t("review.cost", { percent: Math.max(1, Math.round(100 * moment.cost)) });
  const label = [h("b", {}, title), h("span", {}, text), moment.better && h("small", {}, cost)];
  return button(label, () => openReplay(match, moment.deal, moment.step, moment), {
    class: "moment",
  });
}

/** @type {(deals: ReviewedDeal[], moments: Moment[], par: number) => import("../../draw/dom.js").Markup} */
function chanceChart(deals, moments, par) {
  const { left, width, top, height } = CHART;
  const x = (/** @type {number} */ deal) => left + (width * deal) / (deals[0]?.deals ?? 1);
  const y = (/** @type {number} */ chance) => top + height * (1 - chance);
  const points = [{ deal: 0, chance: par }, ...deals].map(
    ({ deal, chance }) => `${x(deal)},${y(chance)}`,
  );
  const marked = deals.filter(({ deal }) => moments.some((each) => each.deal === deal));
  const label = deals.map(({ chance }) => `${Math.round(100 * chance)}%`).join(", ");
  return svg(
    "svg",
    { class: "chart", viewBox: "0 0 324 112", role: "img", "aria-label": label },
    [0, 0.5, 1].map((chance) => [
      svg("line", { x1: left, x2: left + width, y1: y(chance), y2: y(chance) }),
      svg("text", { x: 15, y: y(chance) + 4 }, `${100 * chance}%`),
    ]),
    svg("polyline", { points: points.join(" ") }),
    marked.map(({ deal, chance }) => [
      svg("circle", { cx: x(deal), cy: y(chance), r: 4 }),
      svg("text", { x: x(deal), y: top + height + 16 }, deal),
    ]),
  );
}
