// Making a move. Whether it is legal is the server's business, and it says why not.

import { send } from "../core/session.js";
import { state, toast } from "../core/state.js";
import { t } from "../core/texts.js";
import { confirm } from "../screens/widgets.js";
import { guarded, questionOf } from "./guard.js";

/** @param {string} action */
export const offerOf = (action) => state.place?.view.offers.find((each) => each.action === action);

/** @type {(action: string, card?: string) => void} */
export function act(action, card) {
  const { place } = state;
  if (!place) return;
  if (guarded(action)) return toast(t("game.guarded"));
  const move = () => send({ type: "act", seen: place.version, action, card });
  const points = action === "mazo" ? offerOf("mazo")?.points : undefined;
  if (points === undefined) return void move();
  confirm(
    () => t("game.confirm_mazo", { points, for_team: t("for.them") }),
    move,
    () =>
      state.place !== null &&
      questionOf(state.place) === questionOf(place) &&
      offerOf("mazo")?.points === points,
  );
}

/** @param {number} slot */
export function throwCard(slot) {
  const card = state.place?.view.cards[slot];
  if (card) act("play", card);
  else toast(t("reason.not_your_card"));
}
