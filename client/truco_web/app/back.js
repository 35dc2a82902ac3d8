// Back closes a dialog or a replay. While one is open, the history has an entry for it to spend.

import { closeDialog, dialog } from "../screens/dialog.js";
import { closeReplay } from "../screens/replay.js";
import { change, state } from "../session/state.js";

let isUnwinding = false;

const hasEntry = () => history.state?.covered === true;

/** After each drawing. */
export function matchHistory() {
  const covered = dialog !== null || state.replay !== null;
  if (isUnwinding || covered === hasEntry()) return;
  isUnwinding = !covered;
  if (covered) history.pushState({ covered }, "");
  else history.back();
}

export function onBack() {
  if (isUnwinding || hasEntry()) isUnwinding = false;
  else if (dialog) closeDialog();
  else if (state.replay) closeReplay();
  change();
}
