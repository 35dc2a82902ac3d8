// A table's menu: everything there that is not a move.

/** @import { Child, Markup } from "../../draw/dom.js" */
/** @import { Update } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { icon } from "../../draw/icons.js";
import { button, iconButton } from "../../draw/widgets.js";
import { WAYS_OUT } from "../../session/conventions.js";
import { actionsOf, isPlaying } from "../../session/place.js";
import { send } from "../../session/server_session.js";
import { STAYS_AWAKE_BY_SOUND, spanishVoice } from "../../session/sounds.js";
import { change, state, toggle } from "../../session/state.js";
import { settingsText } from "../../words/summary.js";
import { said, switchLanguage, t } from "../../words/texts.js";
import { openDialog, openOverDialog } from "../dialogs.js";
import { openHistory } from "../history/history.js";
import { lastHandButton } from "../history/replay.js";
import { openReview } from "../history/review.js";
import { openHelp } from "../home/help.js";
import { openInvitation, queryFor } from "../home/invitation.js";
import { otherTournamentButtons, tournamentButton } from "../tournament/table.js";
import { actionButton, actionButtons } from "./actions.js";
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
    tournamentButton(place) || otherTournamentButtons(),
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
      state.lastHand && table.phase === "playing" && lastHandButton(),
    ),
    actionButtons(
      actionsOf(place, "main").filter(({ name }) => WAYS_OUT.every((each) => each !== name)),
    ),
    h(
      "div",
      { class: "row" },
      submenuButton("menu.preferences", preferences),
      submenuButton("menu.exits", waysOut),
    ),
  ];
}

/** @type {(title: string, body: (place: Update) => Child) => Markup} */
const submenuButton = (title, body) =>
  button(t(title), () =>
    openOverDialog({
      title: () => t(title),
      body: () => state.place && body(state.place),
      isValid: () => true,
    }),
  );

/** @param {Update} place */
const preferences = ({ table }) => [
  switchButton("bell", "web.sound"),
  !table.real_cards && spanishVoice() && switchButton("voice", "web.voice"),
  !table.real_cards && switchButton("beginner", "beginner.title"),
  table.seats.some((sitter) => sitter?.bot) && switchButton("quips", "quip.title"),
  screenOnButton(),
  languageButton(),
];

/** @param {Update} place */
const waysOut = (place) =>
  actionsOf(place, ...WAYS_OUT).map((action) => [
    actionButton(action),
    isPlaying(place) && h("small", { class: "quiet" }, t(`menu.exit.${action.name}`)),
  ]);
