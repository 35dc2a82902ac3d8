// How friends get to this table: its address, a QR code and a button to copy it.

import { h, svg } from "../draw/dom.js";
import { button } from "../draw/widgets.js";
import { change, toast } from "../session/state.js";
import { t } from "../words/texts.js";
import { openDialog } from "./dialog.js";

/** @typedef {{url: string, qr: string[]}} Invitation */

/** By table. Null if the host has no address to give. @type {Map<string, Invitation | null>} */
const invitations = new Map();
const FRESH_MS = 10000;
let lastAsked = { table: "", time: 0 };

/**
 * Only the server knows its address, when this page was opened as `localhost` or by a name.
 * @param {string} table
 */
async function askForInvitation(table) {
  if (lastAsked.table === table && performance.now() < lastAsked.time + FRESH_MS) return;
  lastAsked = { table, time: performance.now() };
  try {
    invitations.set(table, await (await fetch(`invitation?table=${table}`)).json());
    change();
  } catch {
    // The link is down, and the page says so.
  }
}

/** @param {string} table */
export function invitation(table) {
  askForInvitation(table);
  const known = invitations.get(table);
  if (!known) return h("p", { class: "invitation quiet" }, known === null && t("web.invite_local"));
  const enlarge = () =>
    openDialog({ title: () => t("web.invite"), body: () => qrCode(known.qr), stands: () => true });
  return h(
    "div",
    { class: "invitation" },
    button(qrCode(known.qr), enlarge, { class: "code", "aria-label": t("web.qr") }),
    h(
      "div",
      { class: "stack" },
      h("p", { class: "quiet" }, t("web.invite"), h("code", { id: "address" }, known.url)),
      button(t("web.copy"), copyAddress),
    ),
  );
}

/** @param {string[]} rows */
function qrCode(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  const frame = { class: "qr", viewBox: `0 0 ${rows.length} ${rows.length}` };
  return svg("svg", frame, svg("path", { d: runs.join("") }));
}

/** A page on plain HTTP has no clipboard API. If this fails too, the address is left selected. */
function copyAddress() {
  const address = document.getElementById("address");
  if (address) getSelection()?.selectAllChildren(address);
  toast(document.execCommand("copy") ? "web.copied" : "web.copy_by_hand");
}
