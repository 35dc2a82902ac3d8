// Getting to a table: by the list or by an invitation's link, past its PIN and a clash of names.

import { field, form, submitButton } from "../draw/widgets.js";
import { MAX_NAME, PIN_PATTERN } from "../network/protocol.js";
import { freeSeats } from "../session/place.js";
import { state, toast } from "../session/state.js";
import { connect, explain, request } from "../session/visit.js";
import { t } from "../words/texts.js";
import { closeDialog, openDialog } from "./dialog.js";

export const PIN_INPUT = { name: "pin", inputmode: "numeric", pattern: PIN_PATTERN, maxlength: 8 };

/** Goes to the table of `/?table=ABCD`: to a seat if there is one, or else to watch. */
export function followInvitation() {
  const wanted = new URLSearchParams(location.search).get("table")?.toUpperCase();
  if (!wanted) return;
  // Used once, so that a reload after leaving doesn't sit you down again.
  history.replaceState(null, "", location.pathname);
  if (state.place) {
    if (state.place.table.table !== wanted) toast("error.already_at_table");
    return;
  }
  const table = state.tables?.find((each) => each.table === wanted);
  // A deserted table may not be listed.
  enter(table && !freeSeats(table).length ? "watch" : "join", table ?? { table: wanted });
}

/**
 * @param {"join" | "watch"} type
 * @param {{table: string, locked?: boolean}} table
 */
export async function enter(type, table, pin = "") {
  if (table.locked && !pin) return askPin((typed) => enter(type, table, typed));
  const reply = await request({ type, table: table.table, pin });
  if (reply?.type === "ok") closeDialog();
  else if (reply?.code === "wrong_pin" && !pin) enter(type, { ...table, locked: true });
  else if (reply) {
    explain(reply);
    if (reply.code === "name_taken") askName(() => enter(type, table, pin));
  }
}

/** @param {(pin: string) => void} submit */
function askPin(submit) {
  openDialog({
    title: () => t("pin.ask"),
    body: () =>
      form(
        (value) => submit(value("pin")),
        field(t("setting.pin"), { ...PIN_INPUT, required: true, title: t("web.pin_digits") }),
        submitButton(t("common.ok")),
      ),
  });
}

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
