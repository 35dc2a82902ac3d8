// A table during its match, and just after it.

/** @import { Update } from "../network/protocol.js" */
import { board } from "../draw/board.js";
import { callButtons } from "../draw/calls.js";
import { h } from "../draw/dom.js";
import { heldCards } from "../draw/hand.js";
import { face } from "../draw/icons.js";
import { prompt } from "../draw/prompt.js";
import { button } from "../draw/widgets.js";
import { act, bound, leave, sit } from "../session/orders.js";
import { freeSeats, hasPartners, isOwner, isPlaying, mayWhisper } from "../session/place.js";
import { state } from "../session/state.js";
import { ownerName, seatNames } from "../words/summary.js";
import { t } from "../words/texts.js";
import { menuButton } from "./menu.js";
import { give, throwCard } from "./moves.js";
import { openSeating } from "./seating.js";
import { openSignals } from "./signals.js";
import { besideTalk, chatButton } from "./talk.js";

/** @param {Update} place */
export function tableScreen(place) {
  const { table, view } = place;
  const scene = {
    view,
    names: seatNames(place),
    seats: table.seats,
    rules: table,
    speech: state.speech,
    timedOut: table.timed_out,
  };
  const acting = isPlaying(place);
  /** @param {number} slot */
  const play = (slot) => throwCard(place, slot);
  return besideTalk(
    board(scene, {
      corner: menuButton(),
      prompt: prompt(place, isOwner(place) ? openSeating : null),
      controls: [
        heldCards(view, acting ? play : null, [signalsButton(place), chatButton()]),
        acting ? callButtons(view, (action) => give(act(place, action))) : afters(place),
      ],
    }),
  );
}

/** @param {Update} place */
function signalsButton(place) {
  const label = t("web.signals");
  const attributes = { class: "round", "aria-label": label, title: label };
  const open = () => openSignals(place, "signal");
  return (
    hasPartners(place) &&
    button(face("wink"), open, { ...attributes, disabled: !mayWhisper(place) })
  );
}

/**
 * What there is to do for a watcher, or once the match is over.
 * @param {Update} place
 */
function afters(place) {
  const { table, view } = place;
  const over = table.phase === "finished";
  const hasRoom = freeSeats(table).length > 0;
  const waiting = over ? t("table.waiting_revancha", { name: ownerName(table) }) : "";
  const takeSeat = () => give(sit(place));
  const revancha = () => (hasRoom ? openSeating() : give(bound(place, { type: "start" })));
  return h(
    "div",
    { class: "afters" },
    !isOwner(place) && waiting && h("p", { class: "quiet" }, waiting),
    view.seat === null && hasRoom && button(t("table.take_seat"), takeSeat, { class: "primary" }),
    isOwner(place) && button(t("table.revancha"), revancha, { class: "primary" }),
    over &&
      h(
        "div",
        { class: "row snug" },
        button(t("web.seats"), openSeating),
        button(t("table.leave"), () => give(leave(place))),
      ),
  );
}
