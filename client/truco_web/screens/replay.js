// A finished match, one move at a time, on the same board as a live one.

/** @import { ReplayedDeal } from "../core/protocol.js" */
/** @import { Bubble } from "../core/state.js" */
import { icon } from "../art/icons.js";
import { board } from "../board/board.js";
import { heldCards } from "../board/hand.js";
import { h } from "../core/dom.js";
import { send } from "../core/session.js";
import { announce, change, state } from "../core/state.js";
import { t } from "../core/texts.js";
import { narrate, speech } from "../play/narration.js";
import { dotted } from "../play/words.js";
import { iconButton } from "./widgets.js";

/** @type {(match: number, number: number, atEnd?: boolean) => Promise<void>} */
export async function openReplay(match, number, atEnd = false) {
  const deal = (await send({ type: "replay", match, deal: number }))?.replay;
  if (deal) show(deal, atEnd ? deal.steps.length - 1 : 0);
}

/** @type {(deal: ReplayedDeal, step: number) => void} */
function show(deal, step) {
  change({ replay: { deal, step }, dialog: null });
  announce(story(deal, step));
}

/** @param {number} by */
export function stepMove(by) {
  if (!state.replay) return;
  const { deal, step } = state.replay;
  if (deal.steps[step + by]) show(deal, step + by);
  else stepDeal(by, by < 0);
}

/** @type {(by: number, atEnd?: boolean) => void} */
export function stepDeal(by, atEnd = false) {
  if (!state.replay) return;
  const { match, deal, deals } = state.replay.deal;
  if (deal + by >= 1 && deal + by <= deals) openReplay(match, deal + by, atEnd);
}

/** @type {(deal: ReplayedDeal, step: number) => string} */
function story({ names, steps }, step) {
  const cast = { names, seat: steps[step]?.view.seat ?? null };
  return dotted(...(steps[step]?.events ?? []).map((event) => narrate(event, cast)));
}

/** @param {{deal: ReplayedDeal, step: number}} replay */
export function replayScreen({ deal, step }) {
  const now = deal.steps[step];
  if (!now) return null;
  /** @type {Map<number, Bubble>} */
  const bubbles = new Map();
  for (const event of now.events) {
    const bubble = speech(event);
    if (bubble && "seat" in event && event.seat !== null) bubbles.set(event.seat, bubble);
  }
  const seats = deal.names.map((name) => ({ name, bot: null, connected: true, stand_in: false }));
  const position = { deal: deal.deal, deals: deal.deals, step: step + 1, steps: deal.steps.length };
  const scene = { view: now.view, names: deal.names, seats, target: deal.target, bubbles };
  return h(
    "div",
    { class: "room", key: "replay" },
    board(scene, {
      corner: iconButton(t("common.close"), icon("close"), () => change({ replay: null })),
      prompt: h("div", { class: "prompt" }, h("p", {}, story(deal, step))),
      controls: [
        heldCards(now.view, null),
        h(
          "div",
          { class: "afters" },
          h("p", { class: "quiet" }, t("replay.position", position)),
          h(
            "div",
            { class: "row" },
            iconButton(t("replay.previous_deal"), icon("first"), () => stepDeal(-1)),
            iconButton(t("replay.previous"), icon("previous"), () => stepMove(-1)),
            iconButton(t("replay.next"), icon("next"), () => stepMove(1)),
            iconButton(t("replay.next_deal"), icon("last"), () => stepDeal(1)),
          ),
        ),
      ],
    }),
  );
}
