// Chooses the screen, and draws what lies over it: the dialog, the toast and the link's state.

import { icon } from "../art/icons.js";
import { byId, h, patch } from "../core/dom.js";
import { connect } from "../core/session.js";
import { closeDialog, state } from "../core/state.js";
import { language, t } from "../core/texts.js";
import { revealQuestion } from "../play/guard.js";
import { homeScreen, welcomeScreen } from "./home.js";
import { lobbyScreen } from "./lobby.js";
import { replayScreen } from "./replay.js";
import { tableScreen } from "./table.js";
import { button, iconButton } from "./widgets.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
/** @type {typeof state.dialog} */
let shown = null;

dialog.oncancel = closeDialog;
dialog.onclose = () => dialog.open || closeDialog();
dialog.onpointerdown = (event) => event.target === dialog && closeDialog();

export function drawPage() {
  const view = state.place?.view;
  const awaited = view && view.seat !== null && view.awaited === view.seat;
  revealQuestion();
  document.documentElement.lang = language;
  document.title = awaited ? `${t("game.your_turn")} · Truco` : "Truco";
  patch(byId("page"), screen(), notices(!state.dialog));
  drawDialog();
}

function screen() {
  if (!state.name) return welcomeScreen();
  if (state.status === "replaced") return replacedScreen();
  if (state.replay) return replayScreen(state.replay);
  if (!state.place) return homeScreen();
  return state.place.table.phase === "lobby" ? lobbyScreen(state.place) : tableScreen(state.place);
}

function replacedScreen() {
  return h(
    "main",
    { class: "page centred", key: "replaced" },
    h("p", { class: "lead", role: "alert" }, t("link.replaced")),
    button(t("web.play_here"), () => connect(state.name), { class: "primary" }),
  );
}

/** @param {boolean} onTop A modal dialog hides the page's notices, so it carries its own. */
function notices(onTop) {
  const lost = state.place ? "link.reconnecting" : "link.connecting";
  return h(
    "div",
    { class: "notices", role: "status" },
    onTop && state.status === "reconnecting" && h("p", { class: "link-down" }, t(lost)),
    onTop && state.toast && h("p", { class: "toast", key: state.toast }, state.toast),
  );
}

function drawDialog() {
  const wanted = state.status === "replaced" ? null : state.dialog;
  if (wanted !== shown) {
    dialog.close();
    dialog.replaceChildren();
  }
  shown = wanted;
  if (!wanted) return;
  const sheet = h(
    "div",
    { class: "sheet", tabindex: -1 },
    h("h2", { id: "dialog-title" }, wanted.title()),
    h("div", { class: "sheet-body" }, wanted.body()),
    iconButton(t("common.close"), icon("close"), closeDialog),
  );
  patch(dialog, sheet, notices(true));
  if (!dialog.open) dialog.showModal();
}
