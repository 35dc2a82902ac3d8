// A finished match, one move at a time, on the same board as a live one.

/** @import { ReplayedDeal } from "../network/protocol.js" */
import { announce } from "../draw/announcer.js";
import { board } from "../draw/board.js";
import { h } from "../draw/dom.js";
import { heldCards } from "../draw/hand.js";
import { icon } from "../draw/icons.js";
import { iconButton } from "../draw/widgets.js";
import { change, state } from "../session/state.js";
import { isSpeech } from "../session/story.js";
import { send } from "../session/visit.js";
import { narrate } from "../words/narration.js";
import { dotted } from "../words/summary.js";
import { t } from "../words/texts.js";
import { closeDialog, dialog, openDialog } from "./dialog.js";

const REPEATS = { "data-repeats": true };

/** @type {typeof dialog} */
let openedFrom = null;

export function closeReplay() {
  change({ replay: null });
  openDialog(openedFrom);
}

/** @type {(match: number, number: number, atEnd?: boolean) => Promise<void>} */
export async function openReplay(match, number, atEnd = false) {
  const deal = (await send({ type: "replay", match, deal: number }))?.replay;
  if (deal) show(deal, atEnd ? deal.steps.length - 1 : 0);
}

/** @type {(deal: ReplayedDeal, step: number) => void} */
function show(deal, step) {
  if (!state.replay) openedFrom = dialog;
  closeDialog();
  change({ replay: { deal, step } });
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
  const cast = { names: steps[step]?.names ?? names, seat: steps[step]?.view.seat ?? null };
  return dotted(...(steps[step]?.events ?? []).map((event) => narrate(event, cast)));
}

/** @param {{deal: ReplayedDeal, step: number}} replay */
export function replayScreen({ deal, step }) {
  const now = deal.steps[step];
  if (!now) return null;
  const speech = new Map(now.events.filter(isSpeech).map((event) => [event.seat, event]));
  const names = now.names ?? deal.names;
  const seats = names.map((name) => ({ name, bot: null, connected: true, stand_in: false }));
  const position = { deal: deal.deal, deals: deal.deals, step, steps: deal.steps.length - 1 };
  const scene = { view: now.view, names, seats, rules: deal, speech, timedOut: [] };
  return h(
    "div",
    { class: "room", key: "replay" },
    board(scene, {
      corner: iconButton(t("common.close"), icon("close"), closeReplay),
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
            iconButton(t("replay.previous_deal"), icon("first"), () => stepDeal(-1), REPEATS),
            iconButton(t("replay.previous"), icon("previous"), () => stepMove(-1), REPEATS),
            iconButton(t("replay.next"), icon("next"), () => stepMove(1), REPEATS),
            iconButton(t("replay.next_deal"), icon("last"), () => stepDeal(1), REPEATS),
          ),
        ),
      ],
    }),
  );
}
