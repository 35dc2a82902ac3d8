import { loadDeck } from "./art/cards.js";
import { connect } from "./core/session.js";
import { change, onChange, state } from "./core/state.js";
import { loadTexts } from "./core/texts.js";
import { followInvitation } from "./screens/joining.js";
import { onKey } from "./screens/keyboard.js";
import { drawPage } from "./screens/page.js";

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
  addEventListener("keydown", onKey);
  document.addEventListener("visibilitychange", () => change());
  setInterval(() => state.deadline !== null && change(), 500);
  if (state.name) connect(state.name, followInvitation);
  change();
}

start();
