// The seats by team, with what you may do about each: in the lobby, and in mid-match.

/** @import { Update } from "../core/protocol.js" */
import { icon } from "../art/icons.js";
import { classes, h } from "../core/dom.js";
import { teamOf } from "../core/protocol.js";
import { send } from "../core/session.js";
import { openDialog, state } from "../core/state.js";
import { t } from "../core/texts.js";
import { dotted, freeSeats, presenceText, side } from "../play/words.js";
import { fillWithBots, levelChoice, openSettings } from "./settings.js";
import { button, confirm, iconButton } from "./widgets.js";

/** @param {Update} place */
export const owns = ({ table, view }) => table.owner === view.seat;

export function openSeating() {
  openDialog({
    title: () => t("web.seats"),
    body: () => state.place && seating(state.place),
    valid: () => state.place !== null && state.place.table.phase !== "lobby",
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
      table.seats.map((_, seat) => teamOf(seat) === team && chair(place, seat)),
    ),
  );
  const names = table.watchers.join(", ");
  return [
    h("div", { class: classes("teams", table.phase) }, teams),
    names && h("p", { class: "quiet" }, t("lobby.watchers", { names })),
    owns(place) && ownerControls(place),
  ];
}

/** @param {Update} place */
function ownerControls({ table }) {
  const hasRoom = freeSeats(table).length > 0;
  const between = table.phase !== "playing";
  const needsBot = hasRoom || table.seats.some((seat) => !seat?.connected);
  return h(
    "div",
    { class: "stack" },
    needsBot && levelChoice(),
    h(
      "div",
      { class: "row snug" },
      hasRoom && button(t("lobby.fill_bots"), fillWithBots),
      between && button(t("lobby.shuffle"), () => send({ type: "shuffle" })),
      between && button(t("lobby.settings"), () => openSettings(table)),
    ),
  );
}

/** @type {(place: Update, seat: number) => Element} */
function chair(place, seat) {
  const { table, view } = place;
  const sitter = table.seats[seat];
  if (!sitter) return freeChair(place, seat);
  const { name, bot, connected } = sitter;
  const mine = seat === view.seat;
  const removable = owns(place) && !mine;
  const away = removable && table.phase === "playing" && !bot && !connected;
  const remove = () => send({ type: "remove", seat });
  const askToRemove = () =>
    confirm(
      () => t("table.confirm_remove", { name }),
      remove,
      () => state.place?.table.seats[seat]?.name === name,
    );
  const notes = [mine && t("game.you"), seat === table.owner && t("seat.owner")];
  return h(
    "div",
    { class: classes("chair", mine && "mine"), role: "group", "aria-label": name },
    h(
      "div",
      { class: "about" },
      h("b", { title: name }, name),
      h("small", {}, dotted(...notes, presenceText(sitter))),
    ),
    removable && !away && iconButton(t("lobby.remove"), icon("close"), bot ? remove : askToRemove),
    away &&
      !sitter.stand_in &&
      button(t("table.stand_in", { name }), () =>
        send({ type: "stand_in", seat, level: state.botLevel }),
      ),
    away && button(t("table.hand_over", { name }), remove),
  );
}

/** @type {(place: Update, seat: number) => Element} */
function freeChair(place, seat) {
  const { table, view } = place;
  const maySit = table.phase !== "playing" || view.seat === null;
  const addBot = () => send({ type: "add_bot", seat, level: state.botLevel });
  return h(
    "div",
    { class: "chair free", role: "group", "aria-label": t("seat.free"), key: "free" },
    maySit && button(t("lobby.sit"), () => send({ type: "join", table: table.table, seat })),
    owns(place) && button(t("lobby.add_bot"), addBot),
    !maySit && !owns(place) && h("small", {}, t("seat.free")),
  );
}
