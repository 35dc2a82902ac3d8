// The owner's dialog of people: handing over the controls, putting out and letting back in.

/** @import { TableInfo, Update } from "../network/protocol.js" */
import { h } from "../draw/dom.js";
import { button } from "../draw/widgets.js";
import { handControls, putOut } from "../session/orders.js";
import { guestsInLine, isOwner, ownerSeat, runsTheSeats } from "../session/place.js";
import { state } from "../session/state.js";
import { t } from "../words/texts.js";
import { openDialog } from "./dialogs.js";
import { submitOrder } from "./order_sender.js";

/** @param {TableInfo} table */
export const othersOf = (table) => [
  ...table.seats.flatMap((each, seat) =>
    each &&
    !each.bot &&
    !each.no_device &&
    seat !== ownerSeat(table) &&
    each.name !== table.organiser
      ? [{ name: each.name, seat }]
      : [],
  ),
  ...[...new Set([...table.queue, ...table.watchers, ...table.screens])]
    .filter((name) => name !== table.scorekeeper && !guestsInLine(table).includes(name))
    .map((name) => ({ name, seat: null })),
];

export function openPeople() {
  openDialog({
    title: () => t("owner.people"),
    body: () => state.place && people(state.place),
    resumes: true,
    isValid: runsTheSeats,
  });
}

/** @param {Update} place */
function people(place) {
  const here = othersOf(place.table).map(({ name, seat }) =>
    h(
      "div",
      { class: "panel stack", role: "group", "aria-label": name, key: name },
      h("b", {}, name),
      h(
        "div",
        { class: "row snug" },
        isOwner(place) &&
          seat !== null &&
          place.table.seats[seat]?.connected &&
          button(t("owner.hand"), () => submitOrder(handControls(place, seat))),
        button(t("owner.put_out", { name }), () => submitOrder(putOut(place, name)), {
          class: "danger",
        }),
      ),
    ),
  );
  const barred = place.table.barred.map((name) =>
    button(t("owner.let_in", { name }), () => submitOrder({ command: { type: "let_in", name } })),
  );
  return [here, barred];
}
