// How friends get to this table or tournament: its address, a QR code and a button to copy it.

/** @import { TableInfo } from "../../network/protocol.js" */
import { h, svg } from "../../draw/dom.js";
import { button } from "../../draw/widgets.js";
import { SENTENCE_GAP_MS } from "../../session/conventions.js";
import { invite } from "../../session/server_session.js";
import { change, state, toast } from "../../session/state.js";
import { t } from "../../words/texts.js";
import { openDialog } from "../dialogs.js";

/** @typedef {{command: string, fingerprint: string | null, forget: string}} BySsh */
/** @typedef {{url: string, qr: string[], ssh?: BySsh}} Invitation */

/** By query. Null if the host has no address to give. @type {Map<string, Invitation | null>} */
const invitations = new Map();
/** @type {Map<string, number>} */
const askedAt = new Map();
/** Where the server was listening then. */
let askedWhile = state.listening;
const FRESH_MS = 10000;

/**
 * Only the server knows its address, when this page was opened as `localhost` or by a name.
 * @param {string} query
 */
function invitationFor(query) {
  if (state.listening?.awaits_invitation) return undefined;
  if (askedWhile !== state.listening) askedAt.clear();
  askedWhile = state.listening;
  if (performance.now() > (askedAt.get(query) ?? -Infinity) + FRESH_MS) {
    askedAt.set(query, performance.now());
    fetch(`invitation?${query}`)
      .then(async (response) => {
        invitations.set(query, await response.json());
        change();
      })
      .catch(() => {}); // The link is down, and the page says so.
  }
  return invitations.get(query);
}

/** @param {string} query */
export function invitation(query) {
  const known = invitationFor(query);
  if (state.listening?.awaits_invitation) {
    const note = h("p", { class: "quiet" }, t("web.not_invited"));
    return h("div", { class: "invitation" }, note, button(t("invite.title"), invite));
  }
  if (!known) return h("p", { class: "invitation quiet" }, known === null && t("web.invite_local"));
  return h(
    "div",
    { class: "invitation" },
    button(qrCode(known.qr), () => openInvitation(query), {
      class: "code",
      "aria-label": t("web.qr"),
    }),
    h(
      "div",
      { class: "stack" },
      h("p", { class: "quiet" }, t("web.invite"), h("code", {}, known.url)),
      button(t("web.copy"), copyAddress),
      known.ssh && h("samp", { class: "quiet" }, known.ssh.command),
    ),
  );
}

/**
 * The QR code over its address.
 * @param {string} query
 * @param {string} [caption]
 */
export function qrWithAddress(query, caption) {
  const known = invitationFor(query);
  if (!known) return h("p", { class: "quiet" }, known === null && t("web.invite_local"));
  return h(
    "div",
    { class: "invitation poster" },
    caption,
    qrCode(known.qr),
    h("code", {}, known.url),
  );
}

/** @param {string} query */
export function openInvitation(query) {
  const hasNoAddress = () => invitationFor(query) === null;
  // Not at once: a sentence typed onto the table may open this, and close it again.
  const timer = setTimeout(invite, SENTENCE_GAP_MS);
  openDialog({
    closed: () => clearTimeout(timer),
    title: () => t(hasNoAddress() ? "invite.title" : "web.invite"),
    body: () => [
      qrWithAddress(query),
      !hasNoAddress() && button(t("web.copy"), copyAddress),
      bySsh(invitationFor(query)?.ssh),
      bigScreenLink(query),
    ],
    holds: () => Boolean(state.place || state.tournamentOpen),
  });
}

/** @param {BySsh | undefined} ssh */
function bySsh(ssh) {
  if (!ssh) return null;
  return h(
    "div",
    { class: "by-ssh" },
    h("p", {}, t("web.invite_ssh"), h("samp", {}, ssh.command)),
    h("p", { class: "quiet" }, t("invite.ssh_asks"), h("samp", {}, ssh.fingerprint ?? "…")),
    h("p", { class: "quiet" }, t("invite.ssh_remembers"), h("samp", {}, ssh.forget)),
  );
}

/**
 * People come to a tournament's table by way of the tournament.
 * @param {TableInfo} table
 */
export const queryFor = ({ table, tournament }) =>
  tournament ? `tournament=${tournament}` : `table=${table}`;

/** @param {string} query */
export const bigScreenLink = (query) =>
  h("a", { href: `?${query}&screen`, target: "_blank" }, t("screen.title"));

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
  const address = [...document.querySelectorAll(".invitation code")].at(-1);
  if (address) getSelection()?.selectAllChildren(address);
  toast(document.execCommand("copy") ? "web.copied" : "web.copy_by_hand");
}
