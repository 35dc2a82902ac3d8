// Results as text for a group's chat. Plain HTTP has no clipboard API, so it is in a selected box.

import { h } from "../../draw/dom.js";
import { button } from "../../draw/widgets.js";
import { send } from "../../session/server_session.js";
import { toast } from "../../session/state.js";
import { currentLanguage, t } from "../../words/texts.js";
import { openOverDialog } from "../dialogs.js";

/** With no tournament, it is the night's. */
export const shareButton = (tournament = "") => button(t("share.title"), () => share(tournament));

/** @param {string} tournament */
async function share(tournament) {
  const text = (await send({ type: "results_text", tournament }))?.text;
  if (!text) return;
  const box = { id: "shared", readonly: true, rows: 12, "aria-label": t("share.title") };
  openOverDialog({
    title: () => t("share.title"),
    body: () => [
      h("textarea", box, text[currentLanguage()]),
      button(t("web.share.copy"), copy, { class: "primary" }),
    ],
  });
  requestAnimationFrame(selectAll);
}

function selectAll() {
  const box = /** @type {HTMLTextAreaElement | null} */ (document.getElementById("shared"));
  box?.focus();
  box?.setSelectionRange(0, box.value.length, "backward");
}

function copy() {
  selectAll();
  toast(document.execCommand("copy") ? "web.share.copied" : "web.copy_by_hand");
}
