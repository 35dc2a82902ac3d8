// One place at the table: who sits there, what they have thrown, and what they say.

/** @import { Hand, View } from "../core/protocol.js" */
/** @import { Bubble } from "../core/state.js" */
/** @import { Scene } from "./board.js" */
import { cardBack, cardFace } from "../art/cards.js";
import { face } from "../art/icons.js";
import { classes, h } from "../core/dom.js";
import { teamOf } from "../core/protocol.js";
import { t } from "../core/texts.js";
import { presenceText, side } from "../play/words.js";

/** From your own seat on: play passes to the right. @type {Record<number, string[]>} */
const PLACES = {
  2: ["bottom", "top"],
  4: ["bottom", "right", "top", "left"],
  6: ["bottom", "right low", "right high", "top", "left high", "left low"],
};
/** Three cards and a tanto; earlier ones stay in the log. */
const SIGNALS_SHOWN = 4;

/** @type {(scene: Scene, seat: number) => Element} */
export function seatAt({ view, seats, names, bubbles }, seat) {
  const place = PLACES[seats.length]?.[(seat - (view.seat ?? 0) + seats.length) % seats.length];
  const hand = view.hands.findLast((each) => each.seats.includes(seat));
  const resting = view.pica_pica && view.awaited !== null && hand !== view.hands.at(-1);
  const sitter = seats[seat];
  const held = hand?.over ? 0 : 3 - (view.played[seat]?.length ?? 0);
  const note = sitter && (!sitter.bot || seats.length === 2) && presenceText(sitter);
  const bubble = bubbles.get(seat) ?? standingCall(view, seat);
  return h(
    "section",
    {
      class: classes(
        "seat",
        place,
        side(teamOf(seat), view.seat),
        seat === view.awaited && "awaited",
        seat === view.call?.seat && "calling",
        resting && "resting",
        !sitter?.connected && "away",
      ),
      "aria-label": names[seat],
      "data-seat": seat,
    },
    h(
      "div",
      { class: "plate" },
      h("span", { class: "backs" }, Array.from({ length: held }, cardBack)),
      h("b", { class: "name", title: names[seat] }, names[seat]),
      hand && !resting && role(hand, seat),
    ),
    h("div", { class: "thrown" }, thrown(view, hand, seat)),
    h(
      "div",
      { class: "tags" },
      hand && tantoTag(hand, seat),
      note && tag("note", note),
      signals(view, seat),
    ),
    bubble &&
      h("p", { class: `bubble ${bubble.kind}`, key: bubble.text }, h("span", {}, bubble.text)),
  );
}

/**
 * A call hangs in the air until it is answered.
 * @type {(view: View, seat: number) => Bubble | undefined}
 */
function standingCall(view, seat) {
  const call = [view.call, view.waiting_truco].find((each) => each?.seat === seat);
  return call ? { kind: "call", text: t(`shout.${call.action}`) } : undefined;
}

/**
 * A card for each trick, and then any that are shown to prove a tanto.
 * @type {(view: View, hand: Hand | undefined, seat: number) => Element[]}
 */
function thrown(view, hand, seat) {
  const played = view.played[seat] ?? [];
  const shown = hand?.shown.find((each) => each.seat === seat)?.cards ?? [];
  const cards = [...played, ...shown.filter((card) => !played.includes(card))];
  return [0, 1, 2].map((trick) => {
    const card = cards[trick];
    if (!card) return h("div", { class: "spot" });
    const winner = hand?.tricks[trick];
    const outcome = winner === seat ? "won" : winner === null ? "tied" : "lost";
    const kind = trick >= played.length ? "shown" : winner !== undefined && outcome;
    return h("div", { class: classes("spot", kind) }, cardFace(card));
  });
}

/** @type {(kind: string, text: string) => Element} */
const tag = (kind, text) => h("span", { class: `tag ${kind}` }, text);

/** @type {(hand: Hand, seat: number) => Element | false} */
function role({ seats }, seat) {
  if (seats[0] === seat) return tag("mano", t("game.mano"));
  return seats.slice(-2).includes(seat) && tag("pie", t("game.pie"));
}

/** @type {(hand: Hand, seat: number) => Element | false} */
function tantoTag({ spoken, shown, flores }, seat) {
  const tanto = [...spoken, ...shown].findLast((each) => each.seat === seat)?.tanto ?? null;
  const sangFlor = flores.includes(seat);
  if (tanto === null) return sangFlor && tag("tanto", t("action.flor"));
  return tag("tanto", t(sangFlor ? "game.flor" : "game.tanto", { tanto }));
}

/** @type {(view: View, seat: number) => Element[]} */
function signals(view, seat) {
  const given = view.signals.filter((each) => each.seat === seat);
  return given
    .slice(-SIGNALS_SHOWN)
    .map(({ signal }) =>
      h(
        "span",
        { class: "tag signal", title: t(`signal.${signal}`) },
        face(signal),
        t(`meaning.${signal}`),
      ),
    );
}
