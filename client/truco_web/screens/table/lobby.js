// A table before its match.

/** @import { Update } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { button } from "../../draw/widgets.js";
import { actionsOf } from "../../session/place.js";
import { departures, SETTING_NAMES } from "../../session/settings.js";
import { dotted, settingText } from "../../words/summary.js";
import { said, t } from "../../words/texts.js";
import { invitation, queryFor } from "../home/invitation.js";
import { fixtureButton, tournamentButton } from "../tournament/table.js";
import { actionButtons } from "./actions.js";
import { chatButton, withLogAndChat } from "./log_and_chat.js";
import { placeButtons } from "./seat_changes.js";
import { seating } from "./seating.js";
import { menuButton } from "./table_menu.js";

/** @param {Update} place */
export function lobbyScreen(place) {
  const { table, view, guide } = place;
  const start = actionButtons(actionsOf(place, "start"), "start");
  const runsIt = guide?.is_owner && !table.tournament;
  const own = said(guide?.position) || (view.seat === null && !runsIt && t("table.watching"));
  return withLogAndChat(
    h(
      "main",
      { class: "page lobby", key: "lobby" },
      h("header", { class: "bar" }, h("h1", {}, said(guide?.title)), [chatButton(), menuButton()]),
      h("p", {}, litSettings(place)),
      !table.tournament && invitation(queryFor(table)),
      seating(place),
      h("p", { class: "lead" }, said(guide?.waiting) || dotted(own, said(guide?.status))),
      fixtureButton(place),
      placeButtons(place, table.tournament ? "" : "sit"),
      tournamentButton(place),
      start.length
        ? start
        : runsIt && button(t("lobby.start"), () => {}, { class: "primary", disabled: true }),
    ),
  );
}

/**
 * What differs from the usual rules stands out.
 * @param {Update} place
 */
function litSettings(place) {
  const { table } = place;
  const settings = SETTING_NAMES.map((name) => {
    const text = settingText(table, name);
    return text && departures(table).includes(name) ? h("b", { class: "unusual" }, text) : text;
  });
  const parts = [...settings, table.locked && t("tables.locked"), said(place.guide?.tally)];
  return parts.filter(Boolean).map((part, index) => [index > 0 && " · ", part]);
}
