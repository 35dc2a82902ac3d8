// The seats by team, with what you may do about each: in the lobby, and in mid-match.

/** @import { Markup } from "../draw/dom.js" */
/** @import { Update } from "../network/protocol.js" */
import { classes, h } from "../draw/dom.js";
import { icon } from "../draw/icons.js";
import { button, iconButton } from "../draw/widgets.js";
import { bound, remove, sit } from "../session/orders.js";
import { hasSeatForWatcher, isOwner, side, spareSeatCount, teamOf } from "../session/place.js";
import { state } from "../session/state.js";
import { boxedName } from "../words/names.js";
import { dotted, headToHeadText, lineText, presenceText, seatNames } from "../words/summary.js";
import { t } from "../words/texts.js";
import { openDialog } from "./dialogs.js";
import { submitOrder } from "./order_sender.js";
import { openPeople, othersOf } from "./people.js";
import { personLink } from "./person.js";
import { fillWithBots, levelChoice, openSettings } from "./table_form.js";

const NAME_ROOM = 10;

export function openSeating() {
  openDialog({
    title: () => t("web.seats"),
    body: () => state.place && seating(state.place),
    resumes: true,
    isValid: ({ table }) => table.phase !== "lobby",
  });
}

/** @param {Update} place */
export function seating(place) {
  const { table, view } = place;
  const teams = [0, 1].map((team) =>
    h(
      "section",
      { class: classes("team", side(team, view.seat)) },
      h("h3", {}, t(`team.${team}`)),
      table.seats.map((_, seat) => teamOf(seat) === team && seatRow(place, seat)),
    ),
  );
  const names = table.watchers.filter((name) => !table.queue.includes(name)).join(", ");
  const met = headToHeadText(place);
  return [
    h("div", { class: classes("teams", table.phase) }, teams),
    met && h("p", { class: "met" }, met),
    table.queue.length > 0 && h("p", {}, lineText(table)),
    names && h("p", { class: "quiet" }, t("lobby.watchers", { names })),
    isOwner(place) && ownerControls(place),
  ];
}

/** @param {Update} place */
function ownerControls(place) {
  const { table } = place;
  const hasRoom = spareSeatCount(table) > 0;
  const between = table.phase !== "playing";
  const needsBot = hasRoom || table.seats.some((seat) => !seat?.connected);
  return h(
    "div",
    { class: "stack" },
    needsBot && levelChoice(),
    h(
      "div",
      { class: "row snug wrapping" },
      hasRoom && button(t("lobby.fill_bots"), fillWithBots),
      between && button(t("lobby.shuffle"), () => submitOrder(bound(place, { type: "shuffle" }))),
      between &&
        table.players > 2 &&
        button(t("lobby.even"), () => submitOrder(bound(place, { type: "shuffle", even: true }))),
      button(t(between ? "lobby.settings" : "setting.pin"), () => openSettings(place)),
      othersOf(table).length + table.barred.length > 0 && button(t("owner.people"), openPeople),
    ),
  );
}

/** @type {(place: Update, seat: number) => Markup} */
function seatRow(place, seat) {
  const { table, view } = place;
  const sitter = table.seats[seat];
  if (!sitter) return freeSeatRow(place, seat);
  const { name, bot, connected } = sitter;
  const mine = seat === view.seat;
  const removable = isOwner(place) && !mine;
  const away = removable && table.phase === "playing" && !bot && !connected;
  const free = () => submitOrder(remove(place, seat));
  const label = boxedName(seatNames(place), seat, NAME_ROOM);
  const notes = [mine && t("game.you"), seat === table.owner && t("seat.owner")];
  return h(
    "div",
    { class: classes("chair", mine && "mine"), role: "group", "aria-label": name },
    h(
      "div",
      { class: "about" },
      h("b", { title: name }, bot ? label : personLink(name, label)),
      h("small", {}, dotted(...notes, presenceText(sitter))),
    ),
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
  const maySit = view.seat === null ? hasSeatForWatcher(place) : table.phase !== "playing";
  const addBot = () => submitOrder(bound(place, { type: "add_bot", seat, level: state.botLevel }));
  return h(
    "div",
    { class: "chair free", role: "group", "aria-label": t("seat.free"), key: "free" },
    maySit && button(t("lobby.sit"), () => submitOrder(sit(place, seat))),
    isOwner(place) && button(t("lobby.add_bot"), addBot),
    !maySit &&
      !isOwner(place) &&
      h("small", {}, t(spareSeatCount(table) ? "seat.free" : "web.seat_for_the_line")),
  );
}
