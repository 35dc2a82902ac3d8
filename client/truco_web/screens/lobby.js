// A table before its match.

/** @import { Update } from "../network/protocol.js" */
import { h } from "../draw/dom.js";
import { button } from "../draw/widgets.js";
import { bound } from "../session/orders.js";
import { canStart, isAway, isOwner, keepsTheScore, spareSeatCount } from "../session/place.js";
import { departures, SETTING_NAMES } from "../session/settings.js";
import {
  dotted,
  nextUpText,
  ownerName,
  settingText,
  startLabel,
  tableTitle,
  tallyText,
} from "../words/summary.js";
import { t } from "../words/texts.js";
import { invitation, queryFor } from "./invitation.js";
import { chatButton, withLogAndChat } from "./log_and_chat.js";
import { submitOrder } from "./order_sender.js";
import { watcherButtons } from "./seat_changes.js";
import { seating } from "./seating.js";
import { menuButton } from "./table_menu.js";
import { fixtureButton, tournamentButton, waitText } from "./tournament_table.js";

/** @param {Update} place */
export function lobbyScreen(place) {
  const { table } = place;
  const start = () => submitOrder(bound(place, { type: "start" }));
  return withLogAndChat(
    h(
      "main",
      { class: "page lobby", key: "lobby" },
      h("header", { class: "bar" }, h("h1", {}, tableTitle(table)), [chatButton(), menuButton()]),
      h("p", {}, litSettings(place)),
      !table.tournament && invitation(queryFor(table)),
      seating(place),
      h(
        "p",
        { class: "lead" },
        nextUpText(place) || dotted(!keepsTheScore(place) && t("table.watching"), readiness(place)),
      ),
      fixtureButton(place),
      !isOwner(place) && watcherButtons(place),
      tournamentButton(place),
      isOwner(place) &&
        button(startLabel(table), start, { class: "primary", disabled: !canStart(table) }),
    ),
  );
}

/** @param {Update} place */
function readiness(place) {
  const { table } = place;
  if (table.tournament) return waitText(place);
  const count = spareSeatCount(table);
  const away = table.seats.flatMap((sitter) => (sitter && isAway(sitter) ? [sitter.name] : []));
  if (count && table.real_cards && isOwner(place)) return t("sheet.names_count");
  if (count && !table.real_cards) return t("lobby.waiting_players", { count });
  if (away.length) return t("lobby.some_away", { names: away.join(", ") });
  return t(isOwner(place) ? "lobby.ready" : "lobby.waiting_owner", { name: ownerName(table) });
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
  const parts = [...settings, table.locked && t("tables.locked"), tallyText(place)];
  return parts.filter(Boolean).map((part, index) => [index > 0 && " · ", part]);
}
