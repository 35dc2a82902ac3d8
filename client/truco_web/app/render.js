// Renders the current screen, and over it the dialog, the toast and the connection's status.

/** @import { Dialog } from "../screens/dialogs.js" */
import { byId, classes, h, patch } from "../draw/dom.js";
import { icon } from "../draw/icons.js";
import { button, iconButton } from "../draw/widgets.js";
import { IS_BIG_SCREEN } from "../network/preferences.js";
import { bigScreen, fitTheLine } from "../screens/big_screen.js";
import {
  closeDialog,
  currentDialog,
  goBackFromDialog,
  withdrawStaleDialog,
} from "../screens/dialogs.js";
import { homeScreen, welcomeScreen } from "../screens/home.js";
import { syncAddressBar } from "../screens/join_table.js";
import { lobbyScreen } from "../screens/lobby.js";
import { isTyping, keepingScrollPosition, restoreDraft } from "../screens/log_and_chat.js";
import { replayScreen } from "../screens/replay.js";
import { seatQuestion } from "../screens/seat_changes.js";
import { sheetScreen } from "../screens/sheet.js";
import { tableScreen } from "../screens/table.js";
import { sendNextMark } from "../session/mark_queue.js";
import { isAwaited } from "../session/place.js";
import { connect } from "../session/server_session.js";
import { gate, state } from "../session/state.js";
import { eventQueue } from "../session/table_log.js";
import { currentLanguage, first, t } from "../words/texts.js";
import { syncBrowserHistory } from "./back_button.js";
import { updateTapTargets } from "./pointer.js";
import { keepScreenOn } from "./screen_on.js";

const element = /** @type {HTMLDialogElement} */ (byId("dialog"));
/** @type {Dialog | null} */
let shown = null;
/** @type {unknown[]} */
let inView = [];

element.oncancel = closeDialog;
element.onclose = () => element.open || closeDialog();
element.onclick = (event) => {
  if (event.target === element) closeDialog();
};

export function render() {
  withdrawStaleDialog();
  const awaited = state.place && isAwaited(eventQueue.asShown(state.place));
  const title = awaited ? `${t("game.your_turn")} · Truco` : "Truco";
  const language = currentLanguage();
  // Even the same language, set again, would restyle the whole page.
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  if (document.title !== title) document.title = title;
  document.body.classList.toggle("typing", isTyping());
  const atTable = state.status !== "replaced" && state.place;
  keepScreenOn(Boolean(atTable));
  keepingScrollPosition(() => {
    patch(byId("page"), atTable && seatQuestion(atTable), screen(), notices(!currentDialog()));
    drawDialog();
  });
  restoreDraft();
  if (IS_BIG_SCREEN) fitTheLine();
  const layers = [currentDialog(), state.replay !== null, document.hidden];
  if (layers.some((layer, index) => layer !== inView[index]))
    gate.windowChanged(layers.some(Boolean));
  inView = layers;
  updateTapTargets();
  syncBrowserHistory();
  syncAddressBar();
  sendNextMark();
}

function screen() {
  if (!state.name) return welcomeScreen();
  if (state.status === "replaced") return replacedScreen();
  if (IS_BIG_SCREEN) return bigScreen(state.place);
  if (state.replay) return replayScreen(state.replay);
  if (!state.place) return homeScreen();
  const { phase, real_cards } = state.place.table;
  if (phase === "lobby") return lobbyScreen(state.place);
  return real_cards ? sheetScreen(state.place) : tableScreen(state.place);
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
  const message = first(state.toast, state.toastValues);
  const lost = state.place ? "link.reconnecting" : "link.connecting";
  return h(
    "div",
    { class: "notices", role: "status" },
    onTop && state.status === "reconnecting" && h("p", { class: "link-down" }, t(lost)),
    onTop && message && h("p", { class: "toast", key: message }, message),
  );
}

function drawDialog() {
  const wanted = state.status === "replaced" ? null : currentDialog();
  if (wanted !== shown) {
    element.close();
    element.replaceChildren();
  }
  shown = wanted;
  if (!wanted) return;
  const sheet = h(
    "div",
    { class: classes("sheet", wanted.parent && "with-parent"), tabindex: -1 },
    h("h2", { id: "dialog-title" }, wanted.title()),
    !wanted.confirms && state.place && seatQuestion(state.place),
    h("div", { class: "sheet-body" }, wanted.body()),
    wanted.parent &&
      iconButton(t("common.back"), icon("previous"), goBackFromDialog, { class: "round back" }),
    iconButton(t("common.close"), icon("close"), closeDialog),
  );
  patch(element, sheet, notices(true));
  if (!element.open) element.showModal();
}
