// Everything at a table that is not a move.

/** @import { Update } from "../core/protocol.js" */
import { icon } from "../art/icons.js";
import { h } from "../core/dom.js";
import { send } from "../core/session.js";
import { change, openDialog, state } from "../core/state.js";
import { switchLanguage, t } from "../core/texts.js";
import { switchBell } from "../play/bell.js";
import { settingsText, tallyText } from "../play/words.js";
import { openHelp } from "./help.js";
import { openHistory } from "./history.js";
import { openSeating } from "./seating.js";
import { button, confirm, iconButton } from "./widgets.js";

export const menuButton = () => iconButton(t("web.menu"), icon("menu"), openMenu);

export function changeLanguage() {
  switchLanguage();
  change();
}

export const languageButton = () => button(t("common.language"), changeLanguage);

export function openMenu() {
  openDialog({
    title: () => t("lobby.title", { table: state.place?.table.table ?? "" }),
    body: () => state.place && menu(state.place),
    valid: () => state.place !== null,
  });
}

/** @param {Update} place */
function menu(place) {
  const { table, view } = place;
  const playing = table.phase === "playing" && view.seat !== null;
  const leave = () => send({ type: "leave" });
  const concede = () => send({ type: "concede" });
  /** @type {(question: string, proceed: () => unknown) => () => void} */
  const asking = (question, proceed) => () =>
    confirm(
      () => t(question),
      proceed,
      () => state.place?.table.phase === "playing",
    );
  return [
    h("p", { class: "quiet" }, settingsText(table), h("br"), tallyText(place)),
    table.phase !== "lobby" && button(t("web.seats"), openSeating),
    h(
      "div",
      { class: "row" },
      button(t("rules.title"), openHelp),
      button(t("history.title"), openHistory),
    ),
    h(
      "div",
      { class: "row" },
      button(t(state.bell ? "web.bell_on" : "web.bell_off"), switchBell),
      languageButton(),
    ),
    playing &&
      button(t("table.concede"), asking("table.confirm_concede", concede), { class: "danger" }),
    button(t("table.leave"), playing ? asking("table.confirm_leave", leave) : leave, {
      class: "danger",
    }),
  ];
}
