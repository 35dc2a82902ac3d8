// Getting to a table: by the list or by an invitation's link, past its PIN and a clash of names.

/** @import { Command, Update } from "../network/protocol.js" */
import { h } from "../draw/dom.js";
import { button, field, form, submitButton } from "../draw/widgets.js";
import { MAX_NAME } from "../network/protocol.js";
import { IS_BIG_SCREEN } from "../network/storage.js";
import { leave } from "../session/orders.js";
import { freeSeats } from "../session/place.js";
import { state, toast } from "../session/state.js";
import { connect, explain, request, send } from "../session/visit.js";
import { t } from "../words/texts.js";
import { closeDialog, openDialog } from "./dialog.js";
import { askCode, askPin } from "./secrets.js";

/** @typedef {Extract<Command, {type: "join" | "watch" | "claim"}>} WayIn */

/** Kept in the address until it is taken up or turned down, so that a reload doesn't lose it. */
let invited = new URLSearchParams(location.search);

export const invitedTable = () => invited.get("table")?.toUpperCase() ?? "";

/** After each drawing, since closing a dialog goes back to an entry that may have it still. */
export function matchAddress() {
  if (location.search && !invitedTable())
    history.replaceState(history.state, "", location.pathname);
}

function settleInvitation() {
  if (!IS_BIG_SCREEN) invited = new URLSearchParams();
  closeDialog();
}

/** Goes to the table of `/?table=ABCD`, and with `&code=` to that code's seat. */
export function followInvitation() {
  const table = invitedTable();
  const code = invited.get("code");
  const { place } = state;
  if (!table) return;
  /** @type {WayIn} */
  const usual = IS_BIG_SCREEN ? { type: "watch", table, screen: true } : { type: "join", table };
  /** @type {WayIn} */
  const way = code ? { type: "claim", table, code } : usual;
  if (!place) enter(way);
  else if (place.table.table !== table) offerToSwitch(place, way);
  else if (code && place.view.seat === null) enter(way);
  else settleInvitation();
}

/** @type {(place: Update, way: WayIn) => void} */
function offerToSwitch(place, way) {
  const { command, question } = leave(place);
  async function moveOver() {
    if (await send(command)) enter(way);
  }
  if (IS_BIG_SCREEN || place.teaching) moveOver();
  else {
    offer(
      () => t("held.ask", { table: place.table.table }),
      () => [
        question && h("p", { class: "quiet" }, t(question.key)),
        button(t("held.leave"), moveOver, { class: "primary" }),
        button(t("held.return"), settleInvitation),
      ],
    );
  }
}

/** @type {(title: () => string, body: import("./dialog.js").Dialog["body"]) => void} */
const offer = (title, body) => openDialog({ title, body });

/** @type {(way: WayIn) => Promise<void>} */
export async function enter(way) {
  const { table, pin } = way;
  const reply = await request(way);
  if (!reply) return;
  if (reply.type === "ok") return settleInvitation();
  if (reply.code === "wrong_pin" && !pin) return askPin((typed) => enter({ ...way, pin: typed }));
  if (reply.code === "name_taken" && reply.seat !== undefined) return askIfItIsYou(way, reply.seat);
  if (reply.code === "table_full" && way.type === "join") {
    const watch = () => enter({ type: "watch", table, pin });
    const listed = state.tables?.find((each) => each.table === table);
    if (invitedTable() && listed && !freeSeats(listed).length) return watch();
    return offer(
      () => t("join.full"),
      () => button(t("tables.watch"), watch, { class: "primary" }),
    );
  }
  explain(reply);
  // Under another name, a claim to your own seat would be one to somebody else's.
  if (reply.code === "name_taken")
    askName(() => enter(way.type === "claim" ? { type: "watch", table, pin } : way));
  else if (reply.code === "no_such_table") settleInvitation();
}

/** @type {(way: WayIn, seat: number) => void} */
function askIfItIsYou(way, seat) {
  const { table, pin } = way;
  offer(
    () => t("claim.is_that_you", { name: state.name }),
    () => [
      button(t("claim.its_me"), () => enter({ type: "claim", table, seat, pin }), {
        class: "primary",
      }),
      codeButton(table),
      button(t("claim.not_me"), () => askName(() => enter(way))),
    ],
  );
}

/** @param {string} table */
export const codeButton = (table) =>
  button(t("claim.have_code"), () => askCode((code) => enter({ type: "claim", table, code })));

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
