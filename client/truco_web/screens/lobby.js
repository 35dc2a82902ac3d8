// A table before its match.

/** @import { Update } from "../network/protocol.js" */
import { h } from "../draw/dom.js";
import { button } from "../draw/widgets.js";
import { bound } from "../session/orders.js";
import { freeSeats, isOwner } from "../session/place.js";
import { dotted, ownerName, settingsText, tallyText } from "../words/summary.js";
import { t } from "../words/texts.js";
import { invitation } from "./invitation.js";
import { menuButton } from "./menu.js";
import { give } from "./moves.js";
import { seating } from "./seating.js";
import { besideTalk, chatButton } from "./talk.js";

/** @param {Update} place */
export function lobbyScreen(place) {
  const { table, view } = place;
  const count = freeSeats(table).length;
  const whenFull = isOwner(place) ? "lobby.ready" : "lobby.waiting_owner";
  const status = t(count ? "lobby.waiting_players" : whenFull, { count, name: ownerName(table) });
  const start = () => give(bound(place, { type: "start" }));
  return besideTalk(
    h(
      "main",
      { class: "page lobby", key: "lobby" },
      h("header", { class: "bar" }, h("h1", {}, t("lobby.title", { table: table.table })), [
        chatButton(),
        menuButton(),
      ]),
      h("p", {}, dotted(settingsText(table), table.tally.some(Boolean) && tallyText(place))),
      invitation(table.table),
      seating(place),
      h("p", { class: "lead" }, dotted(view.seat === null && t("table.watching"), status)),
      isOwner(place) && button(t("lobby.start"), start, { class: "primary", disabled: count > 0 }),
    ),
  );
}
