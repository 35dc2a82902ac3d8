// Back closes a dialog or a replay. While one is open, the history has an entry for it to spend.

import { closeDialog, currentDialog } from "../screens/dialog.js";
import { closeReplay } from "../screens/replay.js";
import { change, state } from "../session/state.js";

let isUnwinding = false;

const hasEntry = () => history.state?.covered === true;

/** After each drawing. */
export function matchHistory() {
  const covered = currentDialog() !== null || state.replay !== null;
  if (isUnwinding || covered === hasEntry()) return;
  isUnwinding = !covered;
  if (covered) history.pushState({ covered }, "");
  else history.back();
}

export function onBack() {
  if (isUnwinding || hasEntry()) isUnwinding = false;
  else if (currentDialog()) closeDialog();
  else if (state.replay) closeReplay();
  change();
}
