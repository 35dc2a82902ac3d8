// The Back button closes a dialog or a replay. Each adds an entry to the browser's history.

import { currentDialog, goBackFromDialog } from "../screens/dialogs.js";
import { closeReplay } from "../screens/replay.js";
import { change, state } from "../session/state.js";

let isUnwinding = false;

const hasEntry = () => history.state?.covered === true;

/** Runs after each render. */
export function syncBrowserHistory() {
  const covered = currentDialog() !== null || state.replay !== null;
  if (isUnwinding || covered === hasEntry()) return;
  isUnwinding = !covered;
  if (covered) history.pushState({ covered }, "");
  else history.back();
}

export function onBack() {
  if (isUnwinding || hasEntry()) isUnwinding = false;
  else if (currentDialog()) goBackFromDialog();
  else if (state.replay) closeReplay();
  change();
}
