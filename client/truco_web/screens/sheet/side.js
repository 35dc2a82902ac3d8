// Someone who joins a score sheet gets any seat with no name, and is asked if that is their side.

/** @import { Update } from "../../network/protocol.js" */
import { button } from "../../draw/widgets.js";
import { actionsOf } from "../../session/place.js";
import { dotted } from "../../words/summary.js";
import { t } from "../../words/texts.js";
import { closeDialog, openDialog } from "../dialogs.js";
import { submitOrder } from "../table/order_sender.js";

/** @param {Update} place */
export function askWhichSide(place) {
  const { table, view } = place;
  const moves = actionsOf(place, "sit_here");
  const open = [view.seat ?? 0, ...moves.map(({ seat }) => seat ?? 0)];
  const seats = open.filter(
    (seat) => seat === open.find((e) => table.teams[e] === table.teams[seat]),
  );
  if (!table.real_cards || table.phase === "lobby" || view.seat === null || seats.length < 2)
    return;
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
      for (const move of moves.filter((each) => each.seat === seat)) submitOrder(move);
    });
  }
  openDialog({
    title: () => t("sheet.side.ask"),
    body: () => seats.map(choice),
    isValid: (now) => now.view.seat === view.seat,
  });
}
