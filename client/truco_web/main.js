import { alertToEvent, alertToMessage, alertToTurn } from "./app/alerts.js";
import { onBack } from "./app/back_button.js";
import { onKey } from "./app/keyboard.js";
import { followIntoChat, onClick, onPointerDown } from "./app/pointer.js";
import { render } from "./app/render.js";
import { holdScreen } from "./app/screen_on.js";
import { loadDeck } from "./draw/cards.js";
import { IS_BIG_SCREEN } from "./network/preferences.js";
import { currentDialog } from "./screens/dialogs.js";
import { followInvitation } from "./screens/home/join_table.js";
import { screenName } from "./screens/table/big_screen.js";
import { stopPeeking } from "./screens/table/cover_buttons.js";
import { PAGE_MS, turnThePage } from "./screens/tournament/big_screen.js";
import { followAgain, noteTournamentNews } from "./session/following.js";
import { noteOthersMarks } from "./session/mark_queue.js";
import { connect, onGreeted, onMessage } from "./session/server_session.js";
import { unlockAudio, unlockSpeech } from "./session/sounds.js";
import { change, onChange, state } from "./session/state.js";
import { onEventShown } from "./session/table_log.js";
import { loadTexts } from "./words/texts.js";

/**
 * The server joins the modules into one script, and ends it with a call to this.
 * @type {(texts: Record<string, Record<string, string>>, deck: string) => void}
 */
export function start(texts, deck) {
  if (!CSS.supports("container-type: size")) return; // The page says that the browser is too old.
  loadTexts(texts);
  loadDeck(deck);
  onChange(render);
  onMessage((message) => {
    alertToMessage(message);
    noteTournamentNews(message);
    if (message.type === "update") noteOthersMarks(message);
  });
  onGreeted(followAgain);
  onEventShown({ event: alertToEvent, shown: alertToTurn });
  addEventListener("keydown", onKey);
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("click", onClick, true);
  addEventListener("focusin", (event) => currentDialog() || followIntoChat(event));
  for (const end of ["pointerup", "pointercancel", "blur"]) addEventListener(end, stopPeeking);
  addEventListener("popstate", onBack);
  addEventListener("resize", () => change());
  document.addEventListener("visibilitychange", () => {
    holdScreen();
    change();
  });
  for (const gesture of ["click", "touchend", "keyup"]) {
    addEventListener(gesture, unlockAudio, true);
    addEventListener(gesture, holdScreen, true);
    addEventListener(gesture, unlockSpeech); // Last, as this very tap may have switched it on.
  }
  setInterval(() => state.deadline !== null && change(), 500);
  if (IS_BIG_SCREEN) setInterval(turnThePage, PAGE_MS);
  const name = state.name || (IS_BIG_SCREEN && screenName());
  if (name) connect(name, followInvitation);
  change();
}
