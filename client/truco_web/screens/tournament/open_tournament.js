// Opening a tournament: from home, a link, the history, or one of its tables.

/** @import { PastTournament, Update } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { button } from "../../draw/widgets.js";
import { follow } from "../../session/following.js";
import { send, showRefusal } from "../../session/server_session.js";
import { change, state, withdrawToast } from "../../session/state.js";
import { isJustLooking } from "../../session/tournament.js";
import { dotted, timeText } from "../../words/summary.js";
import { t, word } from "../../words/texts.js";
import { listed } from "../../words/tournament.js";
import { closeDialog } from "../dialogs.js";
import { askPin } from "../home/pin_and_code.js";

/**
 * @param {string} tournament
 * @param {() => void} [settled] Runs once it is open, or known not to exist.
 * @param {string} [pin]
 */
export async function openTournament(tournament, settled = closeDialog, pin = undefined) {
  const reply = await follow(tournament, pin);
  if (reply?.type === "ok") {
    change({ tournamentOpen: true });
    settled();
  } else if (reply?.code === "wrong_pin" && !pin) {
    const submit = (/** @type {string} */ typed) => openTournament(tournament, settled, typed);
    askPin(submit, undefined, "web.tournament.pin");
  } else if (reply) {
    showRefusal(reply);
    if (reply.code === "no_such_tournament") settled();
  }
}

/**
 * You keep a seat that is still needed, and the tournament lies over its table.
 * @param {Update} place
 */
export async function backToTournament(place) {
  if (isJustLooking(state.tournament, place) && (await send({ type: "leave" })))
    withdrawToast("left.left");
  openTournament(place.table.tournament);
}

/** @param {PastTournament[]} tournaments */
export function pastTournamentList(tournaments) {
  const rows = tournaments.map(({ tournament, ended, format, champions, played_at: host }) =>
    h(
      "li",
      { class: "panel entry" },
      h(
        "div",
        { class: "about" },
        h("p", {}, h("strong", {}, `★ ${listed(champions)}`)),
        h(
          "small",
          { class: "quiet" },
          dotted(
            timeText(ended),
            word("tournament.format", format),
            host && t("history.played_at", { host }),
          ),
        ),
      ),
      !host && button(t("web.tournament.see"), () => openTournament(tournament)),
    ),
  );
  return h("ul", { class: "list" }, rows);
}
