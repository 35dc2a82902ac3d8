// A table during its match, and just after it.

/** @import { Update } from "../core/protocol.js" */
import { face } from "../art/icons.js";
import { board } from "../board/board.js";
import { callButtons } from "../board/calls.js";
import { heldCards } from "../board/hand.js";
import { prompt } from "../board/prompt.js";
import { h } from "../core/dom.js";
import { send } from "../core/session.js";
import { state } from "../core/state.js";
import { t } from "../core/texts.js";
import { questionIsNew } from "../play/guard.js";
import { throwCard } from "../play/moves.js";
import { castOf, freeSeats, ownerName } from "../play/words.js";
import { menuButton } from "./menu.js";
import { openSeating, owns } from "./seating.js";
import { hasPartners, mayTalkToTeam, openSignals } from "./signals.js";
import { chatButton, room } from "./talk.js";
import { button } from "./widgets.js";

/** @param {Update} place */
export function tableScreen(place) {
  const { table, view } = place;
  const { names } = castOf(place);
  const scene = { view, names, seats: table.seats, target: table.target, bubbles: state.bubbles };
  const acting = table.phase === "playing" && view.seat !== null;
  return room(
    board(scene, {
      corner: menuButton(),
      prompt: prompt(place, owns(place) ? openSeating : null),
      controls: [
        heldCards(view, acting ? throwCard : null, [signalsButton(place), chatButton()]),
        acting ? callButtons(view) : afters(place),
      ],
    }),
  );
}

/** @param {Update} place */
function signalsButton(place) {
  const label = t("web.signals");
  const attributes = { class: "round", "aria-label": label, title: label };
  const open = () => openSignals("signal");
  return (
    hasPartners(place) && button(face("wink"), open, { ...attributes, disabled: !mayTalkToTeam() })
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
  const sit = () => send({ type: "join", table: table.table });
  const revancha = () => (hasRoom ? openSeating() : send({ type: "start" }));
  // These take the place of the calls, so a tap meant for one of those must not reach them.
  return h(
    "div",
    { class: "afters", inert: questionIsNew() },
    !owns(place) && waiting && h("p", { class: "quiet" }, waiting),
    view.seat === null && hasRoom && button(t("table.take_seat"), sit, { class: "primary" }),
    owns(place) && button(t("table.revancha"), revancha, { class: "primary" }),
    over &&
      h(
        "div",
        { class: "row snug" },
        button(t("web.seats"), openSeating),
        button(t("table.leave"), () => send({ type: "leave" })),
      ),
  );
}
