// A table during its match, and just after it.

import { banner } from "../../draw/banner.js";
/** @import { Update } from "../../network/protocol.js" */
import { board } from "../../draw/board.js";
import { callButtons } from "../../draw/calls.js";
import { h } from "../../draw/dom.js";
import { heldCards } from "../../draw/held_cards.js";
import { face } from "../../draw/icons.js";
import { button, keyHint } from "../../draw/widgets.js";
import { KEYS } from "../../session/conventions.js";
import { inView, isCovered, isInView } from "../../session/cover.js";
import { actionsOf, hasPartners, isPlaying, sitsOut } from "../../session/place.js";
import { rosterAt } from "../../session/sides.js";
import { state } from "../../session/state.js";
import { tipFor } from "../../words/coaching.js";
import { dotted, lineText, seatNames } from "../../words/summary.js";
import { said, t } from "../../words/texts.js";
import { lastHandButton } from "../history/replay.js";
import { tournamentButton, waitText } from "../tournament/table.js";
import { actionButtons } from "./actions.js";
import { hintAt, hintButton, lessonButtons } from "./coach.js";
import { coverButtons } from "./cover_buttons.js";
import { chatButton, withLogAndChat } from "./log_and_chat.js";
import { lookBackButton, revealRequest } from "./look_back.js";
import { makeCall, throwCard } from "./moves.js";
import { placeButtons } from "./seat_changes.js";
import { openSeating } from "./seating.js";
import { menuButton } from "./table_menu.js";
import { advise, talkButtons, verseCard } from "./talk_buttons.js";
import { openSignals } from "./team_talk.js";

/** @param {Update} place */
export const sceneOf = (place) => ({
  view: place.view,
  names: seatNames(place),
  roster: rosterAt(place),
  seats: place.table.seats,
  rules: place.table,
  speech: new Map([...state.speech].filter(([, said]) => isInView(said))),
  timedOut: place.table.timed_out,
});

/** @param {Update} present */
export function tableScreen(present) {
  const place = inView(present);
  const { table, view } = place;
  const series = table.round && table.phase === "playing" && said(place.guide?.tally);
  const isOver = present.view.awaited === null && view.hands.at(-1)?.over && view.winner === null;
  const acting = isPlaying(place) && !(place.teaching?.over && view.hands.at(-1)?.over);
  const hint = isCovered() ? null : hintAt(place);
  const isBeginner = state.beginner && !isCovered();
  const suggested = hint ?? place.teaching?.move;
  /** @param {string} action */
  const call = (action) => makeCall(present, action);
  /** @param {number} slot */
  const play = (slot) => throwCard(present, slot);
  return withLogAndChat(
    board(sceneOf(place), {
      margin: h(
        "p",
        { class: "margin" },
        [
          table.tournament && said(place.guide?.title),
          series,
          lineText(table),
          table.hints && !place.teaching && t("summary.hints"),
        ].map((each) => each && h("span", {}, each)),
      ),
      corner: [menuButton(), verseCard(place)],
      banner: banner(
        place,
        place.guide?.is_owner ? openSeating : null,
        isOver && !place.teaching ? lastHandButton() : acting && talkButtons(place),
      ),
      tip: tipFor(place, hint, isBeginner),
      controls: [
        heldCards(view, acting ? play : null, {
          tools: [signalsButton(place), chatButton()],
          aside: (tanto) => coverButtons(place, tanto, acting && hintButton(present)),
          suggested: suggested?.card,
          next: present.view.cards.indexOf(state.nextCard?.card ?? ""),
          isBeginner: isBeginner || Boolean(place.teaching),
          sitsOut: sitsOut(place),
        }),
        acting
          ? callButtons(place, call, (advice) => advise(place, advice), suggested?.action)
          : idleControls(place),
      ],
    }),
  );
}

/** @param {Update} place */
function signalsButton(place) {
  const label = t("web.signals");
  const attributes = { class: "round", "aria-label": label, title: label };
  const open = () => state.place && openSignals(state.place, "signal");
  return (
    hasPartners(place) &&
    button(face("wink"), open, { ...attributes, disabled: !place.view.team_talk })
  );
}

/**
 * The controls for a watcher, or for a player once the match is over.
 * @param {Update} place
 */
function idleControls(place) {
  if (place.teaching) return h("div", { class: "afters" }, lessonButtons(place));
  const { table, guide } = place;
  const over = table.phase === "finished";
  const turn = said(guide?.waiting);
  const waiting = dotted(said(guide?.position), waitText(place));
  return h(
    "div",
    { class: "afters" },
    (turn || waiting) &&
      h("p", { class: turn || table.next_up.length ? "turn" : "quiet" }, turn || waiting),
    placeButtons(place),
    tournamentButton(place),
    actionButtons(actionsOf(place, "start"), "start"),
    revealRequest(place),
    over &&
      h(
        "div",
        { class: "row snug" },
        lookBackButton(),
        !table.tournament && button([t("web.seats"), keyHint(KEYS.players)], openSeating),
      ),
  );
}
