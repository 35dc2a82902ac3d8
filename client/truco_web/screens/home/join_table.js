// Joining a table from the list or by an invitation's link, and asking for a PIN or another name.

/** @import { Command, Update } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { button, field, form, submitButton } from "../../draw/widgets.js";
import { IS_BIG_SCREEN } from "../../network/preferences.js";
import { MAX_NAME } from "../../network/protocol.js";
import { actionsOf, spareSeatCount } from "../../session/place.js";
import { connect, request, send, showRefusal } from "../../session/server_session.js";
import { state, toast } from "../../session/state.js";
import { said, t } from "../../words/texts.js";
import { closeDialog, openDialog } from "../dialogs.js";
import { askWhichSide } from "../sheet/side.js";
import { openTournament } from "../tournament/open_tournament.js";
import { askCode, askPin } from "./pin_and_code.js";

/** @typedef {Extract<Command, {type: "join" | "watch" | "claim"}>} JoinCommand */

/** Kept in the address until it is taken up or turned down, so that a reload doesn't lose it. */
let invited = new URLSearchParams(location.search);

export const invitedTable = () => invited.get("table")?.toUpperCase() ?? "";

export const invitedTournament = () => invited.get("tournament")?.toUpperCase() ?? "";

/**
 * Removes a used invitation, and names an open tournament so that a reload comes back to it.
 * Runs after each render, since closing a dialog may bring an earlier address back.
 */
export function syncAddressBar() {
  if (invitedTable() || invitedTournament()) return;
  const query = state.tournamentOpen ? `?tournament=${state.tournament?.tournament}` : "";
  if (location.search !== query) history.replaceState(history.state, "", location.pathname + query);
}

function finishInvitation() {
  if (!IS_BIG_SCREEN) invited = new URLSearchParams();
  closeDialog();
}

/** Goes to `/?tournament=ID`, or to `/?table=ABCD`, and with `&code=` to that code's seat. */
export function followInvitation() {
  const table = invitedTable();
  const code = invited.get("code");
  const { place } = state;
  if (invitedTournament()) openTournament(invitedTournament(), finishInvitation);
  if (!table || invitedTournament()) return;
  /** @type {JoinCommand} */
  const usual = IS_BIG_SCREEN ? { type: "watch", table, screen: true } : { type: "join", table };
  /** @type {JoinCommand} */
  const command = code ? { type: "claim", table, code } : usual;
  if (!place) enterTable(command);
  else if (place.table.table !== table) offerToSwitch(place, command);
  else if (code && place.view.seat === null) enterTable(command);
  else finishInvitation();
}

/** @type {(place: Update, command: JoinCommand) => void} */
export function offerToSwitch(place, command) {
  const [leave] = actionsOf(place, "leave");
  async function switchTables() {
    if (leave && (await send(leave.command))) enterTable(command);
  }
  if (IS_BIG_SCREEN || place.teaching) switchTables();
  else {
    offer(
      () => t("held.ask", { table: place.table.table }),
      () => [
        leave?.question && h("p", { class: "quiet" }, said(leave.question)),
        button(t("held.leave"), switchTables, { class: "primary" }),
        button(t("held.return"), finishInvitation),
      ],
    );
  }
}

/** @type {(title: () => string, body: import("../dialogs.js").Dialog["body"]) => void} */
const offer = (title, body) => openDialog({ title, body, confirms: true });

/** @type {(command: JoinCommand) => Promise<void>} */
export async function enterTable(command) {
  const { table, pin } = command;
  const reply = await request(command);
  if (!reply) return;
  if (reply.type === "ok") {
    finishInvitation();
    if (command.type === "join" && state.place) askWhichSide(state.place);
    return;
  }
  if (reply.code === "wrong_pin" && !pin)
    return askPin(
      (typed) => enterTable({ ...command, pin: typed }),
      () => !IS_BIG_SCREEN && codeButton(table),
    );
  if (reply.code === "name_taken" && reply.seat !== undefined)
    return askIfItIsYou(command, reply.seat);
  if (reply.code === "table_full" && command.type === "join") {
    const watch = () => enterTable({ type: "watch", table, pin });
    const listed = state.tables?.find((each) => each.table === table);
    if (invitedTable() && listed && !spareSeatCount(listed)) return watch();
    return offer(
      () => t("join.full"),
      () => button(t("tables.watch"), watch, { class: "primary" }),
    );
  }
  // The big screen says so itself: it has no list of tables to pick another from.
  if (reply.code === "no_such_table" && IS_BIG_SCREEN) return closeDialog();
  showRefusal(reply);
  // Under another name, a claim to your own seat would be one to somebody else's.
  if (reply.code === "name_taken")
    askName(() => enterTable(command.type === "claim" ? { type: "watch", table, pin } : command));
  else if (reply.code === "no_such_table") finishInvitation();
}

/** @type {(command: JoinCommand, seat: number) => void} */
function askIfItIsYou(command, seat) {
  const { table, pin } = command;
  offer(
    () => t("claim.is_that_you", { name: state.name }),
    () => [
      button(t("claim.its_me"), () => enterTable({ type: "claim", table, seat, pin }), {
        class: "primary",
      }),
      codeButton(table),
      button(t("claim.not_me"), () => askName(() => enterTable(command))),
    ],
  );
}

/** @param {string} table */
export const codeButton = (table) =>
  button(t("claim.have_code"), () => askCode((code) => enterTable({ type: "claim", table, code })));

/** @param {() => void} [then] */
export function askName(then) {
  openDialog({
    title: () => t("web.name"),
    body: () =>
      nameForm((name) => {
        closeDialog();
        connect(name, then);
      }),
  });
}

/** @param {(name: string) => void} submit */
export function nameForm(submit) {
  const input = { name: "name", value: state.name, maxlength: MAX_NAME, required: true };
  return form(
    (value) => (value("name") ? submit(value("name")) : toast("error.bad_name")),
    field(t("name.ask"), { ...input, autofocus: true, spellcheck: "false" }),
    submitButton(t("web.enter")),
  );
}
