// Someone who joins a score sheet gets any seat with no name, and is asked if that is their side.

/** @import { Update } from "../network/protocol.js" */
import { button } from "../draw/widgets.js";
import { sit } from "../session/orders.js";
import { dotted } from "../words/summary.js";
import { t } from "../words/texts.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { submitOrder } from "./order_sender.js";

/**
 * A seat for each team that you could be in.
 * @param {Update} place
 */
function seatsToChoose({ table: { seats, teams }, view }) {
  const open = [view.seat ?? 0, ...[...seats.keys()].filter((seat) => !seats[seat])];
  return open.filter((seat) => seat === open.find((each) => teams[each] === teams[seat]));
}

/** @param {Update} place */
export function askWhichSide(place) {
  const { table, view } = place;
  const seats = seatsToChoose(place);
  if (!table.real_cards || table.tournament || table.phase === "lobby" || seats.length < 2) return;
  /** @param {number} seat */
  function choice(seat) {
    const team = table.teams[seat] ?? 0;
    const names = table.seats
      .flatMap((each, at) =>
        each && at !== view.seat && table.teams[at] === team ? each.name : [],
      )
      .join(", ");
    const side = t(names ? "sheet.side.with" : "sheet.side.nameless", { names });
    return button(dotted(side, t("sheet.side.score", { points: view.score[team] ?? 0 })), () => {
      closeDialog();
      submitOrder(sit(place, seat));
    });
  }
  openDialog({
    title: () => t("sheet.side.ask"),
    body: () => seats.map(choice),
    isValid: (now) => now.view.seat === view.seat,
  });
}
