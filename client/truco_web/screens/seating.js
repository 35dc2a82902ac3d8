// The seats by team, with what you may do about each: in the lobby, and in mid-match.

/** @import { Markup } from "../draw/dom.js" */
/** @import { TableInfo, Update } from "../network/protocol.js" */
import { classes, h } from "../draw/dom.js";
import { icon } from "../draw/icons.js";
import { button, iconButton } from "../draw/widgets.js";
import { bound, remove, sit } from "../session/orders.js";
import {
  hasSeatForWatcher,
  isAway,
  isOwner,
  ownerSeat,
  runsTheSeats,
  spareSeatCount,
} from "../session/place.js";
import { byTeams, isOfThree, rosterAt, teamColour } from "../session/sides.js";
import { state } from "../session/state.js";
import { fixtureAt } from "../session/tournament.js";
import { boxedName } from "../words/names.js";
import { dotted, headToHeadText, lineText, presenceText, seatNames } from "../words/summary.js";
import { t } from "../words/texts.js";
import { confirm, openDialog } from "./dialogs.js";
import { lineControls, nameASeat } from "./guests.js";
import { submitOrder } from "./order_sender.js";
import { openPeople, othersOf } from "./people.js";
import { personLink } from "./person.js";
import { fillWithBots, levelChoice, openSettings } from "./table_form.js";

const NAME_ROOM = 10;

/** @param {Update | null} place */
export const seatingTitle = (place) =>
  t(
    place?.table.real_cards && place.table.phase === "playing" && isOwner(place)
      ? "sheet.names"
      : "web.seats",
  );

export function openSeating() {
  openDialog({
    title: () => seatingTitle(state.place),
    body: () => state.place && seating(state.place),
    resumes: true,
    isValid: ({ table }) => table.phase !== "lobby",
  });
}

/** @param {Update} place */
export function seating(place) {
  const { table } = place;
  const roster = byTeams(rosterAt(place));
  const hasTeams = !isOfThree(table);
  const teams = [...new Set(table.teams)].map((team) =>
    h(
      "section",
      { class: classes("team", teamColour(team, roster)) },
      hasTeams && h("h3", {}, t(`team.${table.real_cards ? teamColour(team, roster) : team}`)),
      table.seats.map((_, seat) => table.teams[seat] === team && seatRow(place, seat)),
    ),
  );
  const names = table.watchers
    .filter((name) => name !== table.scorekeeper && !table.queue.includes(name))
    .join(", ");
  const lacksNames = table.real_cards && table.phase === "playing" && table.seats.includes(null);
  const met = headToHeadText(place);
  return [
    h("div", { class: classes("teams", table.phase, !hasTeams && "of-3") }, teams),
    met && h("p", { class: "met" }, met),
    lacksNames && h("p", { class: "quiet" }, t("sheet.names_count")),
    table.scorekeeper &&
      !table.tournament &&
      h("p", { class: "quiet" }, t("sheet.scorekeeper", { name: table.scorekeeper })),
    table.queue.length > 0 && h("p", {}, lineText(table, Infinity)),
    names && h("p", { class: "quiet" }, t("lobby.watchers", { names })),
    runsTheSeats(place) && (table.tournament ? organiserControls(table) : ownerControls(place)),
  ];
}

/** @param {TableInfo} table */
const peopleButton = (table) =>
  othersOf(table).length + table.barred.length > 0 && button(t("owner.people"), openPeople);

/** @param {TableInfo} table */
const needsBot = (table) => !table.real_cards && table.seats.some((seat) => !seat?.connected);

/** @param {TableInfo} table */
const organiserControls = (table) =>
  h("div", { class: "stack" }, needsBot(table) && levelChoice(), peopleButton(table));

/** @param {Update} place */
function ownerControls(place) {
  const { table } = place;
  const hasRoom = !table.real_cards && spareSeatCount(table) > 0;
  const between = table.phase !== "playing";
  return h(
    "div",
    { class: "stack" },
    needsBot(table) && levelChoice(),
    table.real_cards && lineControls(place),
    h(
      "div",
      { class: "row snug wrapping" },
      hasRoom && button(t("lobby.fill_bots"), fillWithBots),
      between &&
        button(t(isOfThree(table) ? "web.shuffle_seats" : "lobby.shuffle"), () =>
          submitOrder(bound(place, { type: "shuffle" })),
        ),
      between &&
        new Set(table.teams).size < table.players &&
        button(t("lobby.even"), () => submitOrder(bound(place, { type: "shuffle", even: true }))),
      button(t(between ? "lobby.settings" : "setting.pin"), () => openSettings(place)),
      peopleButton(table),
    ),
  );
}

/** @type {(place: Update, seat: number) => Markup} */
function seatRow(place, seat) {
  const { table, view } = place;
  const sitter = table.seats[seat];
  if (!sitter) return freeSeatRow(place, seat);
  const { name, bot } = sitter;
  const mine = seat === view.seat;
  const removable = runsTheSeats(place) && !mine && !sitter.no_device;
  const renamable = isOwner(place) && table.real_cards && !removable;
  const away =
    removable && table.phase === "playing" && !table.real_cards && !bot && isAway(sitter);
  const free = () => submitOrder(remove(place, seat));
  const label = boxedName(seatNames(place), seat, NAME_ROOM);
  const notes = [mine && t("game.you"), seat === ownerSeat(table) && t("seat.owner")];
  return h(
    "div",
    { class: classes("chair", mine && "mine"), role: "group", "aria-label": name },
    h(
      "div",
      { class: "about" },
      h("b", { title: name }, bot ? label : personLink(name, label)),
      h("small", {}, dotted(...notes, presenceText(sitter))),
    ),
    renamable && iconButton(t("web.change_name"), icon("pencil"), () => nameASeat(place, seat)),
    removable && !away && iconButton(t("lobby.remove"), icon("close"), free),
    away &&
      !sitter.stand_in &&
      button(t("table.stand_in", { name }), () =>
        submitOrder(bound(place, { type: "stand_in", seat, level: state.botLevel })),
      ),
    away && button(t("table.hand_over", { name }), free),
  );
}

/** @type {(place: Update, seat: number) => Markup} */
function freeSeatRow(place, seat) {
  const { table, view } = place;
  const maySit =
    view.seat === null ? hasSeatForWatcher(place) : table.phase !== "playing" || table.real_cards;
  const addBot = () => submitOrder(bound(place, { type: "add_bot", seat, level: state.botLevel }));
  if (table.tournament) {
    const name = keptFor(place, seat);
    // The cards are dealt as soon as the last seat is filled.
    const ask = () =>
      confirm(
        () => t("web.tournament.ask_bot", { name }),
        addBot,
        (now) => !now.table.seats[seat],
      );
    return h(
      "div",
      { class: "chair free kept", role: "group", "aria-label": name, key: "kept" },
      h("div", { class: "about" }, h("b", {}, name), h("small", {}, t("web.tournament.awaited"))),
      runsTheSeats(place) && !table.real_cards && button(t("lobby.add_bot"), ask),
    );
  }
  return h(
    "div",
    { class: "chair free", role: "group", "aria-label": t("seat.free"), key: "free" },
    maySit && button(t("lobby.sit"), () => submitOrder(sit(place, seat))),
    isOwner(place) &&
      (table.real_cards
        ? button(t("web.give_name"), () => nameASeat(place, seat))
        : (spareSeatCount(table) > 0 || table.phase === "playing") &&
          button(t("lobby.add_bot"), addBot)),
    !maySit &&
      !isOwner(place) &&
      h("small", {}, t(spareSeatCount(table) ? "seat.free" : "web.seat_for_the_line")),
  );
}

/** @type {(place: Update, seat: number) => string} */
function keptFor(place, seat) {
  return fixtureAt(state.tournament, place)?.players[seat] ?? t("seat.nobody");
}
