// The seats by team, with what you may do about each: in the lobby, and in mid-match.

/** @import { Markup } from "../../draw/dom.js" */
/** @import { ListedAction, Update } from "../../network/protocol.js" */
import { classes, h } from "../../draw/dom.js";
import { icon } from "../../draw/icons.js";
import { button, fittedName, iconButton } from "../../draw/widgets.js";
import { headToHead } from "../../session/head_to_head.js";
import { actionsOf, ownerSeat, spareSeatCount } from "../../session/place.js";
import { byTeams, isOfThree, rosterAt, teamColour } from "../../session/sides.js";
import { state } from "../../session/state.js";
import { fixtureAt } from "../../session/tournament.js";
import { dotted, lineText, presenceText, seatNames } from "../../words/summary.js";
import { said, t } from "../../words/texts.js";
import { openDialog } from "../dialogs.js";
import { personLink } from "../history/person.js";
import { fillWithBots, levelChoice } from "../home/table_form.js";
import { actionButton, byGroup, runAction } from "./actions.js";

/** @param {Update | null} place */
export const seatingTitle = (place) =>
  t(
    place?.table.phase === "playing" && actionsOf(place, "name").length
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
  const met = said(headToHead(table));
  return [
    h("div", { class: classes("teams", table.phase, !hasTeams && "of-3") }, teams),
    met && h("p", { class: "met" }, met),
    lacksNames && h("p", { class: "quiet" }, t("sheet.names_count")),
    table.scorekeeper &&
      table.real_cards &&
      !table.tournament &&
      h("p", { class: "quiet" }, t("sheet.scorekeeper", { name: table.scorekeeper })),
    table.queue.length > 0 && h("p", {}, lineText(table, Infinity)),
    names && h("p", { class: "quiet" }, t("lobby.watchers", { names })),
    ownerControls(place),
  ];
}

/** @param {Update} place */
function ownerControls(place) {
  const line = actionsOf(place, "add_to_line", "take_off_line");
  const hasSettings = actionsOf(place, "settings").length > 0;
  const others = actionsOf(place, "seats").filter(
    (each) => !line.includes(each) && !(hasSettings && each.name === "pin"),
  );
  const mayFill = !place.table.tournament && actionsOf(place, "add_bot").length > 0;
  const hasPeople = actionsOf(place, "people").length > 0;
  return (
    place.guide?.is_owner &&
    h(
      "div",
      { class: "stack" },
      actionsOf(place, "add_bot", "stand_in").length > 0 && levelChoice(),
      line.length > 0 &&
        h(
          "div",
          { class: "links snug" },
          line.map((each) => actionButton(each)),
        ),
      h(
        "div",
        { class: "row snug wrapping" },
        mayFill && button(t("lobby.fill_bots"), fillWithBots),
        others.map((each) => actionButton(each)),
        hasPeople && button(t("owner.people"), openPeople),
      ),
    )
  );
}

function openPeople() {
  /** @param {[string, ListedAction[]]} person */
  function row([name, actions]) {
    const buttons = actions.map((each) => actionButton(each));
    const panel = { class: "panel stack", role: "group", "aria-label": name, key: name };
    return name
      ? h("div", panel, h("b", {}, name), h("div", { class: "row snug" }, buttons))
      : buttons;
  }
  openDialog({
    title: () => t("owner.people"),
    body: () => byGroup(actionsOf(state.place, "people")).map(row),
    resumes: true,
    isValid: (now) => Boolean(now.guide?.is_owner),
  });
}

/** @type {(place: Update, seat: number) => Markup} */
function seatRow(place, seat) {
  const { table, view } = place;
  const sitter = table.seats[seat];
  const actions = actionsOf(place, "seat").filter((each) => each.seat === seat);
  if (!sitter) return freeSeatRow(place, seat, actions);
  const { name, bot } = sitter;
  const mine = seat === view.seat;
  const label = fittedName(seatNames(place), seat);
  const notes = [mine && t("game.you"), seat === ownerSeat(table) && t("seat.owner")];
  const isStalled = table.phase === "playing" && !table.real_cards && !sitter.connected;
  const isNamed = actions.some((each) => each.name === "name");
  /** @param {ListedAction} action */
  function control(action) {
    const symbol =
      action.name === "name" ? "pencil" : action.name === "remove" && !isStalled && "close";
    if (!symbol) return actionButton(action);
    // A name is freed from the dialog that changes it.
    return (
      !(isNamed && symbol === "close") &&
      iconButton(said(action.label), icon(symbol), () => runAction(action))
    );
  }
  return h(
    "div",
    { class: classes("chair", mine && "mine"), role: "group", "aria-label": name },
    h(
      "div",
      { class: "about" },
      h("b", { title: name }, bot ? label : personLink(name, label)),
      h("small", {}, dotted(...notes, presenceText(sitter))),
    ),
    actions.map(control),
  );
}

/** @type {(place: Update, seat: number, actions: ListedAction[]) => Markup} */
function freeSeatRow(place, seat, actions) {
  const buttons = actions.map((each) => actionButton(each));
  if (place.table.tournament) {
    const name = fixtureAt(state.tournament, place)?.players[seat] ?? t("seat.nobody");
    return h(
      "div",
      { class: "chair free kept", role: "group", "aria-label": name, key: "kept" },
      h("div", { class: "about" }, h("b", {}, name), h("small", {}, t("tournament.awaited"))),
      buttons,
    );
  }
  const note = t(spareSeatCount(place.table) ? "seat.free" : "web.seat_for_the_line");
  return h(
    "div",
    { class: "chair free", role: "group", "aria-label": t("seat.free"), key: "free" },
    buttons.length ? buttons : h("small", {}, note),
  );
}
