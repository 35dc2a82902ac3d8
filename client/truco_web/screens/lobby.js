// A table before its match.

/** @import { Update } from "../core/protocol.js" */
import { h } from "../core/dom.js";
import { send } from "../core/session.js";
import { t } from "../core/texts.js";
import { dotted, freeSeats, ownerName, settingsText, tallyText } from "../play/words.js";
import { menuButton } from "./menu.js";
import { owns, seating } from "./seating.js";
import { chatButton, room } from "./talk.js";
import { button } from "./widgets.js";

/** @param {Update} place */
export function lobbyScreen(place) {
  const { table, view } = place;
  const count = freeSeats(table).length;
  const whenFull = owns(place) ? "lobby.ready" : "lobby.waiting_owner";
  const status = t(count ? "lobby.waiting_players" : whenFull, { count, name: ownerName(table) });
  const start = () => send({ type: "start" });
  return room(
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
      owns(place) && button(t("lobby.start"), start, { class: "primary", disabled: count > 0 }),
    ),
  );
}

/** @param {string} table */
function invitation(table) {
  const local = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);
  const address = h("code", {}, `${location.origin}/?table=${table}`);
  return h(
    "p",
    { class: "quiet" },
    local ? t("web.invite_local") : [t("web.invite"), " ", address],
  );
}
