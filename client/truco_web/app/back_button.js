// The Back button closes a dialog, a replay or a tournament, and leaves a tournament's table that
// you are only looking at. Each adds an entry to the browser's history.

import { IS_BIG_SCREEN } from "../network/preferences.js";
import { currentDialog, goBackFromDialog } from "../screens/dialogs.js";
import { closeReplay } from "../screens/history/replay.js";
import { backToTournament } from "../screens/tournament/open_tournament.js";
import { closeTournament } from "../session/following.js";
import { change, state } from "../session/state.js";
import { isJustLooking } from "../session/tournament.js";

let isUnwinding = false;

const hasEntry = () => history.state?.covered === true;

const isInTournament = () =>
  !IS_BIG_SCREEN &&
  (state.tournamentOpen || (state.place !== null && isJustLooking(state.tournament, state.place)));

/** Runs after each render. */
export function syncBrowserHistory() {
  const covered = currentDialog() !== null || state.replay !== null || isInTournament();
  if (isUnwinding || covered === hasEntry()) return;
  isUnwinding = !covered;
  if (covered) history.pushState({ covered }, "");
  else history.back();
}

export function onBack() {
  if (isUnwinding || hasEntry()) isUnwinding = false;
  else if (currentDialog()) goBackFromDialog();
  else if (state.replay) closeReplay();
  else if (state.tournamentOpen) closeTournament();
  else if (state.place && isInTournament()) backToTournament(state.place);
  change();
}
