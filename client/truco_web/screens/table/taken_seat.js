// What you see when a namesake has taken your seat on someone else's word. It stays until you answer.

import { h } from "../../draw/dom.js";
import { button } from "../../draw/widgets.js";
import { remembered } from "../../network/preferences.js";
import { send } from "../../session/server_session.js";
import { change } from "../../session/state.js";
import { t } from "../../words/texts.js";

/** @param {string} table */
export function takenSeatScreen(table) {
  function leaveIt() {
    remembered.set("taken_read", table);
    change({ takenAt: "" });
  }
  return h(
    "main",
    { class: "page centred", key: "taken" },
    h("p", { class: "lead", role: "alert" }, t("left.namesake")),
    button(t("claim.take_back"), () => send({ type: "claim", table }), { class: "primary" }),
    button(t("claim.leave_it"), leaveIt),
  );
}
