// A table's menu: everything there that is not a move.

/** @import { Markup } from "../../draw/dom.js" */
/** @import { Update } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { icon } from "../../draw/icons.js";
import { button, iconButton } from "../../draw/widgets.js";
import { actionsOf } from "../../session/place.js";
import { send } from "../../session/server_session.js";
import { STAYS_AWAKE_BY_SOUND, spanishVoice } from "../../session/sounds.js";
import { change, state, toggle } from "../../session/state.js";
import { settingsText } from "../../words/summary.js";
import { said, switchLanguage, t } from "../../words/texts.js";
import { openDialog } from "../dialogs.js";
import { openHistory } from "../history/history.js";
import { lastHandButton } from "../history/replay.js";
import { openReview } from "../history/review.js";
import { openHelp } from "../home/help.js";
import { openInvitation, queryFor } from "../home/invitation.js";
import { tournamentButton } from "../tournament/table.js";
import { actionButtons } from "./actions.js";
import { learn, lessonButtons } from "./coach.js";
import { openOwnSeat } from "./seat_changes.js";
import { openSeating, seatingTitle } from "./seating.js";

export const menuButton = () => iconButton(t("web.menu"), icon("menu"), openMenu);

export function changeLanguage() {
  switchLanguage();
  change();
}

export const languageButton = () => button(t("common.language"), changeLanguage);

export function openMenu() {
  openDialog({
    title: () => said(state.place?.guide?.title),
    body: () => state.place && menu(state.place),
    isValid: () => true,
  });
}

/** @type {(name: Parameters<typeof toggle>[0], title: string) => Markup} */
export const switchButton = (name, title) =>
  button(`${t(title)}: ${t(state[name] ? "common.yes" : "common.no").toLowerCase()}`, () =>
    toggle(name),
  );

/** It is offered only where it may cost the player's music. */
export const screenOnButton = () =>
  STAYS_AWAKE_BY_SOUND && switchButton("screen_on", "web.screen_on");

/** @param {Update} place */
function menu(place) {
  const { table } = place;
  if (place.teaching) {
    return [
      lessonButtons(place),
      place.teaching.lesson > 1 && button(t("lesson.first"), () => learn(1)),
      h("div", { class: "row" }, button(t("rules.title"), openHelp), languageButton()),
      button(t("lesson.leave"), () => send({ type: "leave" })),
    ];
  }
  const review = state.interruptedReview;
  return [
    h("p", { class: "quiet" }, settingsText(table), h("br"), said(place.guide?.tally)),
    tournamentButton(place),
    review !== null &&
      button(t("web.back_to_review"), () => openReview(review.match, review.teams), {
        class: "primary",
      }),
    h(
      "div",
      { class: "row" },
      table.phase !== "lobby" && button(seatingTitle(place), openSeating),
      actionsOf(place, "own").length > 0 && button(t("own.title"), openOwnSeat),
      button(t("invite.title"), () => openInvitation(queryFor(table))),
    ),
    h(
      "div",
      { class: "row" },
      button(t("rules.title"), openHelp),
      button(t("history.title"), openHistory),
      state.lastHand && lastHandButton(),
    ),
    h("div", { class: "row" }, switchButton("bell", "web.sound"), languageButton()),
    screenOnButton(),
    h(
      "div",
      { class: "row snug" },
      !table.real_cards && switchButton("beginner", "beginner.title"),
      !table.real_cards && spanishVoice() && switchButton("voice", "web.voice"),
      table.seats.some((sitter) => sitter?.bot) && switchButton("quips", "quip.title"),
    ),
    actionButtons(actionsOf(place, "main")),
  ];
}
