// A match, one move at a time, on the same board as a live one.

/** @import { Moment, ReplayedDeal } from "../../network/protocol.js" */
/** @import { Dialog } from "../dialogs.js" */
import { announce } from "../../draw/announcer.js";
import { board } from "../../draw/board.js";
import { classes, h } from "../../draw/dom.js";
import { heldCards } from "../../draw/held_cards.js";
import { icon } from "../../draw/icons.js";
import { button, iconButton, keyHint, teamOnlyMark } from "../../draw/widgets.js";
import { KEYS, REPLAY_KEYS } from "../../session/conventions.js";
import { send } from "../../session/server_session.js";
import { isOfThree, rosterFor, teamsInOrder } from "../../session/sides.js";
import { change, state, toast } from "../../session/state.js";
import { isSpeech } from "../../session/table_log.js";
import { attachWords } from "../../session/told.js";
import { momentTip } from "../../words/coaching.js";
import { logLine } from "../../words/events.js";
import { figuresByName } from "../../words/sides.js";
import { dotted } from "../../words/summary.js";
import { first, t, word } from "../../words/texts.js";
import { closeDialog, confirm, currentDialog, openDialog } from "../dialogs.js";
import { openPastMarks } from "../sheet/marks.js";

const LAST_STEP = -1;
const REPEATS = { "data-repeats": true };

/** @type {Dialog | null} */
let openedFrom = null;

export function closeReplay() {
  change({ replay: null });
  openDialog(openedFrom);
}

/** @type {(match: number, number: number, step?: number, moment?: Moment) => Promise<void>} */
export async function openReplay(match, number, step = 0, moment = state.replay?.moment) {
  const deal = (await send({ type: "replay", match, deal: number }))?.replay;
  if (deal?.real_cards) openPastMarks(deal);
  else if (deal) show(deal, step === LAST_STEP ? deal.steps.length - 1 : step, moment);
}

export function openLastHand() {
  if (state.lastHand) openReplay(...state.lastHand, LAST_STEP);
  else toast("replay.no_last_hand");
}

export const lastHandButton = () =>
  button([t("replay.last_hand"), keyHint(KEYS.look_back)], openLastHand);

/** Fetches the open replay again, after someone has agreed to turn the cards up. */
export async function reloadReplay() {
  const shown = state.replay?.deal;
  const deal =
    shown && (await send({ type: "replay", match: shown.match, deal: shown.deal }))?.replay;
  if (deal && state.replay?.deal === shown)
    change({ replay: { ...state.replay, deal: withWords(deal) } });
}

/** @param {ReplayedDeal} deal */
function withWords(deal) {
  for (const { events, talk, view, words } of deal.steps)
    attachWords([...events, ...talk], view, words);
  return deal;
}

/** @param {number} match */
export function offerToReveal(match) {
  async function agree() {
    if (!(await send({ type: "reveal", match }))) return;
    if (state.replay) reloadReplay();
    else openReplay(match, 1);
  }
  confirm(() => t("confirm.reveal"), agree);
}

/** @param {number} match */
const revealButton = (match) =>
  button([t("reveal.agree"), keyHint(KEYS.yes)], () => offerToReveal(match));

/** The next bluff of the match. After the last comes the first again. */
export function goToNextBluff() {
  if (!state.replay) return;
  const { deal, step } = state.replay;
  const later = deal.bluffs.find((each) => (each.deal - deal.deal || each.step - step) > 0);
  const bluff = later ?? deal.bluffs[0];
  if (bluff) openReplay(deal.match, bluff.deal, bluff.step);
}

/** @param {ReplayedDeal} deal */
function revealControls({ match, may_reveal, undecided, cards, bluffs }) {
  if (may_reveal) return revealButton(match);
  if (bluffs.length) {
    return button(
      [t("reveal.next_bluff", { count: bluffs.length }), keyHint(REPLAY_KEYS.next_bluff)],
      goToNextBluff,
      REPEATS,
    );
  }
  const names = undecided.join(", ");
  return h(
    "p",
    { class: "quiet" },
    names ? t("reveal.waiting", { names }) : cards && t("reveal.no_bluffs"),
  );
}

/** @type {(deal: ReplayedDeal, step: number, moment?: Moment) => void} */
function show(deal, step, moment = state.replay?.moment) {
  withWords(deal);
  if (!state.replay) openedFrom = currentDialog();
  closeDialog();
  change({ replay: { deal, step, moment } });
  announce(dotted(stepText(deal, step), stepText(deal, step, "talk")));
}

/** @param {number} by */
export function stepMove(by) {
  if (!state.replay) return;
  const { deal, step } = state.replay;
  if (deal.steps[step + by]) show(deal, step + by);
  else stepDeal(by, by < 0 ? LAST_STEP : 0);
}

/** @type {(by: number, step?: number) => void} */
export function stepDeal(by, step = 0) {
  if (!state.replay) return;
  const { match, deal, deals } = state.replay.deal;
  if (deal + by >= 1 && deal + by <= deals) openReplay(match, deal + by, step);
}

/** @type {(deal: ReplayedDeal, step: number, part?: "events" | "talk") => string} */
function stepText({ steps }, step, part = "events") {
  return dotted(...(steps[step]?.[part] ?? []).map(logLine));
}

/**
 * Everyone sees it once the cards are turned up. Until then, its owner sees which card left his hand.
 * @type {(deal: ReplayedDeal, step: number) => string | undefined}
 */
function discardIn({ discarded, steps }, step) {
  const at = steps.findIndex(({ events }) => events.some(({ type }) => type === "discarded"));
  const [before = [], kept = []] = [at - 1, at].map((each) => steps[each]?.view.cards);
  const own = step >= at && kept.length > 0 && before.find((card) => !kept.includes(card));
  return discarded ?? (own || undefined);
}

/** @param {ReplayedDeal} replayed */
export function openHands({ match, deal: current, deals, scores, steps, teams, names }) {
  const roster = { names, teams, sides: teams, seat: steps[0]?.view.seat ?? null };
  const [ours = 0, theirs = 0] = teamsInOrder(roster);
  const rows = () =>
    scores.slice(0, deals).map((after, index) => {
      /** @param {number} team */
      const won = (team) => (after[team] ?? 0) - (scores[index - 1]?.[team] ?? 0);
      const deal = index + 1;
      const score = `${after[ours]}–${after[theirs]}`;
      /** @param {number} team */
      const figure = (team) => `${after[team]}${won(team) ? ` (+${won(team)})` : ""}`;
      const label = isOfThree(roster)
        ? `${t("game.deal", { deal })}: ${figuresByName(roster, figure)}`
        : t("replay.hand_row", { deal, first: won(ours), second: won(theirs), score });
      return button(label, () => openReplay(match, deal), { class: deal === current && "primary" });
    });
  openDialog({ title: () => t("replay.hands"), body: rows });
}

/** @param {{deal: ReplayedDeal, step: number, moment?: Moment}} replay */
export function replayScreen({ deal, step, moment }) {
  const now = deal.steps[step];
  if (!now) return null;
  const speech = new Map(now.events.filter(isSpeech).map((event) => [event.seat, event]));
  const names = now.names ?? deal.names;
  const seats = names.map((name) => ({
    name,
    bot: null,
    connected: true,
    stand_in: false,
    former: null,
    sits_out: false,
    no_device: false,
  }));
  const position = { deal: deal.deal, deals: deal.deals, step, steps: deal.steps.length - 1 };
  const scene = {
    view: now.view,
    names,
    roster: rosterFor(now.view, deal.teams, names),
    seats,
    rules: deal,
    speech,
    timedOut: [],
    openCards: deal.cards,
    discarded: discardIn(deal, step),
  };
  const bluff = deal.bluffs.find((each) => each.deal === deal.deal && each.step === step);
  const caught =
    bluff &&
    t("reveal.bluff", { name: bluff.name, call: word("action", bluff.call).toLowerCase() });
  const mover = now.events.find(
    (event) => event.type === "played" || event.type === "said" || event.type === "discarded",
  );
  const substitute =
    now.by && mover && first([`replay.by.${now.by}`], { name: names[mover.seat] ?? "" });
  const note = dotted(substitute, caught);
  const talk = stepText(deal, step, "talk");
  return h(
    "div",
    { class: "room", key: "replay" },
    board(scene, {
      tip: moment?.deal === deal.deal && moment.step === step ? momentTip(moment) : null,
      corner: iconButton(t("common.close"), icon("close"), closeReplay),
      banner: h(
        "div",
        { class: classes("prompt", caught && "calling") },
        h(
          "div",
          {},
          h("p", {}, stepText(deal, step)),
          note && h("p", { class: "detail" }, note),
          talk && h("p", { class: "team-word" }, teamOnlyMark(), talk),
        ),
      ),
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
            button(t("replay.hands"), () => openHands(deal)),
            iconButton(t("replay.next"), icon("next"), () => stepMove(1), REPEATS),
            iconButton(t("replay.next_deal"), icon("last"), () => stepDeal(1), REPEATS),
          ),
          revealControls(deal),
        ),
      ],
    }),
  );
}
