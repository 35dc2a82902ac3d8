// Renders the current screen, and over it the dialog, the toast and the connection's status.

/** @import { Dialog } from "../screens/dialogs.js" */
import { reminder } from "../draw/banner.js";
import { byId, classes, h, patch } from "../draw/dom.js";
import { icon } from "../draw/icons.js";
import { paper } from "../draw/paper.js";
import { button, iconButton } from "../draw/widgets.js";
import { IS_BIG_SCREEN } from "../network/preferences.js";
import {
  closeDialog,
  currentDialog,
  goBackFromDialog,
  withdrawStaleDialog,
} from "../screens/dialogs.js";
import { replayScreen } from "../screens/history/replay.js";
import { homeScreen, welcomeScreen } from "../screens/home/home.js";
import { invitedTournament, syncAddressBar } from "../screens/home/join_table.js";
import { refusedMarksQuestion } from "../screens/sheet/refused_marks.js";
import { sheetScreen } from "../screens/sheet/sheet.js";
import { bigScreen, fitTheLine } from "../screens/table/big_screen.js";
import { lobbyScreen } from "../screens/table/lobby.js";
import { isTyping, keepingScrollPosition, restoreDraft } from "../screens/table/log_and_chat.js";
import { throwNextCard } from "../screens/table/moves.js";
import { seatQuestion } from "../screens/table/seat_changes.js";
import { tableScreen } from "../screens/table/table.js";
import { takenSeatScreen } from "../screens/table/taken_seat.js";
import { fitTheHall, tournamentBigScreen } from "../screens/tournament/big_screen.js";
import { callStrip, claimFromAfar } from "../screens/tournament/table.js";
import { tournamentScreen } from "../screens/tournament/tournament.js";
import { inView } from "../session/cover.js";
import { sendNextMark } from "../session/mark_queue.js";
import { isAwaited } from "../session/place.js";
import { connect } from "../session/server_session.js";
import { gate, state } from "../session/state.js";
import { eventQueue } from "../session/table_log.js";
import { callToPlay } from "../session/tournament.js";
import { currentLanguage, first, t } from "../words/texts.js";
import { alertToTournament } from "./alerts.js";
import { syncBrowserHistory } from "./back_button.js";
import { updateTapTargets } from "./pointer.js";
import { keepScreenOn } from "./screen_on.js";

const element = /** @type {HTMLDialogElement} */ (byId("dialog"));
/** @type {Dialog | null} */
let shown = null;
/** @type {unknown[]} */
let layersShown = [];
let scrolledFor = "";
let isPrinting = false;

/** @param {boolean} now */
function setPrinting(now) {
  isPrinting = now;
  render();
}
addEventListener("beforeprint", () => setPrinting(true));
addEventListener("afterprint", () => setPrinting(false));
// Not every browser sends those two.
matchMedia("print").addEventListener("change", ({ matches }) => setPrinting(matches));

element.oncancel = closeDialog;
element.onclose = () => element.open || closeDialog();
element.onclick = (event) => {
  if (event.target === element) closeDialog();
};

export function render() {
  withdrawStaleDialog();
  throwNextCard();
  const { tournament, place } = state;
  const awaited =
    (place && isAwaited(eventQueue.asShown(place))) ||
    (tournament && callToPlay(tournament, place));
  const title = awaited ? `${t("game.your_turn")} · Truco` : "Truco";
  const language = currentLanguage();
  // Even the same language, set again, would restyle the whole page.
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  if (document.title !== title) document.title = title;
  document.body.classList.toggle("typing", isTyping());
  const isHere = state.status !== "replaced";
  // A phone that has locked itself can't call its owner to a match.
  const waits = tournament && (IS_BIG_SCREEN || tournament.guide?.is_still_in);
  keepScreenOn(isHere && state.screen_on && Boolean(place || waits));
  keepingScrollPosition(() => {
    patch(byId("page"), isHere && question(), screen(), notices(!currentDialog()));
    drawDialog();
  });
  restoreDraft();
  if (IS_BIG_SCREEN) (invitedTournament() ? fitTheHall : fitTheLine)();
  const layers = [currentDialog(), state.replay !== null, state.tournamentOpen, document.hidden];
  if (layers.some((layer, index) => layer !== layersShown[index]))
    gate.windowChanged(layers.some(Boolean));
  layersShown = layers;
  scrollToTopOfNewScreen();
  updateTapTargets();
  syncBrowserHistory();
  syncAddressBar();
  sendNextMark();
  alertToTournament();
}

/** Home and a tournament scroll the same window. */
function scrollToTopOfNewScreen() {
  const showing = state.tournamentOpen ? `${state.tournament?.phase}` : "";
  if (showing !== scrolledFor) scrollTo(0, 0);
  scrolledFor = showing;
}

/** What waits for your answer, whatever is showing. A tournament's own screen has its call. */
function question() {
  const { place, tournament, tournamentOpen, replay } = state;
  const ofTheTable = (place && seatQuestion(place)) || refusedMarksQuestion(place);
  if (ofTheTable || !tournament) return ofTheTable;
  const showsTheCall = tournamentOpen && !replay;
  return claimFromAfar(tournament) ?? (!showsTheCall && callStrip(tournament));
}

function screen() {
  if (isPrinting && state.tournament) return paper(state.tournament);
  if (!state.name) return welcomeScreen();
  if (state.status === "replaced") return replacedScreen();
  if (IS_BIG_SCREEN)
    return invitedTournament() ? tournamentBigScreen(state.tournament) : bigScreen(state.place);
  if (state.takenAt) return takenSeatScreen(state.takenAt);
  if (state.replay) return replayScreen(state.replay);
  if (state.tournament && state.tournamentOpen) return tournamentScreen(state.tournament);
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
  const isCovered = Boolean(currentDialog() || state.replay || state.tournamentOpen) && !isTyping();
  return h(
    "div",
    { class: "notices", role: "status" },
    onTop && isCovered && state.place && reminder(inView(state.place)),
    onTop && state.status === "reconnecting" && h("p", { class: "link-down" }, t(lost)),
    onTop && message && h("p", { class: "toast", key: message }, message),
  );
}

function drawDialog() {
  const wanted = state.status === "replaced" ? null : currentDialog();
  const body = () => element.querySelector(".sheet-body");
  if (wanted !== shown) {
    if (shown?.reload) shown.scrolledTo = body()?.scrollTop;
    element.close();
    element.replaceChildren();
  }
  shown = wanted;
  if (!wanted) return;
  const sheet = h(
    "div",
    { class: classes("sheet", wanted.parent && "with-parent"), tabindex: -1 },
    h("h2", { id: "dialog-title" }, wanted.title()),
    !wanted.confirms && question(),
    wanted.preface?.(),
    h("div", { class: "sheet-body" }, wanted.body()),
    wanted.parent &&
      iconButton(t("common.back"), icon("previous"), goBackFromDialog, { class: "round back" }),
    iconButton(t("common.close"), icon("close"), closeDialog),
  );
  patch(element, sheet, notices(true));
  if (element.open) return;
  element.showModal();
  if (wanted.scrolledTo) body()?.scrollTo(0, wanted.scrolledTo);
}
