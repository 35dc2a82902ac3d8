// A table during its match, and just after it.

/** @import { Update } from "../network/protocol.js" */
import { board } from "../draw/board.js";
import { callButtons } from "../draw/calls.js";
import { h } from "../draw/dom.js";
import { heldCards } from "../draw/hand.js";
import { face } from "../draw/icons.js";
import { prompt } from "../draw/prompt.js";
import { button } from "../draw/widgets.js";
import { act, bound } from "../session/orders.js";
import {
  canStart,
  hasPartners,
  isOwner,
  isPlaying,
  mayWhisper,
  sitsOut,
} from "../session/place.js";
import { state } from "../session/state.js";
import { teller } from "../session/story.js";
import { tipFor } from "../words/coaching.js";
import {
  lineText,
  ownerName,
  seatNames,
  startLabel,
  tallyText,
  turnText,
} from "../words/summary.js";
import { t } from "../words/texts.js";
import { advise, asideButtons, verseCard } from "./asides.js";
import { hintAt, hintButton, lessonButtons } from "./coach.js";
import { menuButton } from "./menu.js";
import { give, throwCard } from "./moves.js";
import { lastHandButton, revealButton } from "./replay.js";
import { reviewButton } from "./review.js";
import { openSeating } from "./seating.js";
import { openSignals } from "./signals.js";
import { besideTalk, chatButton } from "./talk.js";
import { watcherButtons } from "./turns.js";

/** @param {Update} place */
export const sceneOf = (place) => ({
  view: place.view,
  names: seatNames(place),
  seats: place.table.seats,
  rules: place.table,
  speech: state.speech,
  timedOut: place.table.timed_out,
});

/** @param {Update} present */
export function tableScreen(present) {
  const place = teller.soFar(present);
  const { table, view } = place;
  const series = table.round && table.phase === "playing" && tallyText(place);
  const isOver = present.view.awaited === null && view.hands.at(-1)?.over && view.winner === null;
  const acting = isPlaying(place) && !(place.teaching?.over && view.hands.at(-1)?.over);
  const hint = hintAt(place);
  const suggested = hint ?? place.teaching?.move;
  /** @param {string} action */
  const call = (action) => give(act(present, action));
  /** @param {number} slot */
  const play = (slot) => throwCard(place, slot);
  return besideTalk(
    board(sceneOf(place), {
      margin: h(
        "p",
        { class: "margin" },
        [series, lineText(table), table.hints && !place.teaching && t("summary.hints")].map(
          (each) => each && h("span", {}, each),
        ),
      ),
      corner: [menuButton(), verseCard(place)],
      prompt: prompt(
        place,
        isOwner(place) ? openSeating : null,
        isOver && !place.teaching ? lastHandButton() : acting && asideButtons(place),
      ),
      tip: tipFor(place, hint, state.beginner),
      controls: [
        heldCards(view, acting ? play : null, {
          tools: [signalsButton(present), chatButton()],
          hint: acting && hintButton(present),
          suggested: suggested?.card,
          isBeginner: state.beginner,
          sitsOut: sitsOut(place),
        }),
        acting
          ? callButtons(view, call, (advice) => advise(place, advice), suggested?.action)
          : afters(place),
      ],
    }),
  );
}

/** @param {Update} place */
function signalsButton(place) {
  const label = t("web.signals");
  const attributes = { class: "round", "aria-label": label, title: label };
  const open = () => openSignals(place, "signal");
  return (
    hasPartners(place) &&
    button(face("wink"), open, { ...attributes, disabled: !mayWhisper(place) })
  );
}

/**
 * What there is to do for a watcher, or once the match is over.
 * @param {Update} place
 */
function afters(place) {
  if (place.teaching) return h("div", { class: "afters" }, lessonButtons(place));
  const { table } = place;
  const over = table.phase === "finished";
  const waiting =
    over && !isOwner(place) && t("table.waiting_revancha", { name: ownerName(table) });
  const turn = turnText(place);
  const start = () => (canStart(table) ? give(bound(place, { type: "start" })) : openSeating());
  return h(
    "div",
    { class: "afters" },
    (turn || waiting) && h("p", { class: turn ? "turn" : "quiet" }, turn || waiting),
    watcherButtons(place),
    isOwner(place) && button(startLabel(table), start, { class: "primary" }),
    over &&
      h(
        "div",
        { class: "row snug" },
        place.view.seat !== null &&
          table.match !== null && [reviewButton(table.match), revealButton(table.match)],
        lastHandButton(),
        button(t("web.seats"), openSeating),
      ),
  );
}
