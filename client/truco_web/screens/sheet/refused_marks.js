// Marks that the sheet didn't take. They stay on the screen until you send them again or drop them.

/** @import { Update } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { button } from "../../draw/widgets.js";
import { dropRefusedMarks, refusedMarks, sendRefusedMarks } from "../../session/mark_queue.js";
import { rosterAt } from "../../session/sides.js";
import { strokesText } from "../../words/sheet.js";
import { t } from "../../words/texts.js";
import { mayMark } from "./controls.js";

/** @param {Update | null} place */
export function refusedMarksQuestion(place) {
  const refused = refusedMarks();
  if (!refused.length) return null;
  const here = refused.every(({ table }) => table === place?.table.table) ? place : null;
  const what = strokesText(
    refused.map(({ command }) => command),
    here && rosterAt(here),
  );
  return h(
    "div",
    { class: "claim", role: "alert", key: "refused" },
    h("p", { class: "unsent" }, t("sheet.crossed", { what })),
    h(
      "div",
      { class: "row snug" },
      here &&
        mayMark(here) &&
        button(t("sheet.send_refused"), () => sendRefusedMarks(here), { class: "primary" }),
      button(t("sheet.drop_refused"), dropRefusedMarks),
    ),
  );
}
