import { alertTo } from "./app/alerts.js";
import { onKey } from "./app/keyboard.js";
import { drawPage } from "./app/page.js";
import { followIntoChat, onClick, onPointerDown } from "./app/pointer.js";
import { loadDeck } from "./draw/cards.js";
import { dialog } from "./screens/dialog.js";
import { followInvitation } from "./screens/joining.js";
import { change, onChange, state } from "./session/state.js";
import { connect, onNews } from "./session/visit.js";
import { loadTexts } from "./words/texts.js";

const RETRY_MS = 1000;

async function start() {
  try {
    await Promise.all([loadTexts(), loadDeck()]);
  } catch {
    // The host went away between serving the page and serving these.
    setTimeout(start, RETRY_MS);
    return;
  }
  onChange(drawPage);
  onNews(alertTo);
  addEventListener("keydown", onKey);
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("click", onClick, true);
  addEventListener("focusin", (event) => dialog || followIntoChat(event));
  addEventListener("resize", () => change());
  document.addEventListener("visibilitychange", () => change());
  setInterval(() => state.deadline !== null && change(), 500);
  if (state.name) connect(state.name, followInvitation);
  change();
}

start();
