// One seat at the felt: who is there, what they have thrown, and what they say.

/** @import { Markup } from "./dom.js" */
/** @import { Advised, AskedCards, Consulted, GameEvent, HandView, Phrased, View } from "../network/protocol.js" */
/** @import { Speech } from "../session/state.js" */
/** @import { Scene } from "./scene.js" */
import { SIGNALLED_CARDS } from "../network/protocol.js";
import { formerThrower } from "../session/place.js";
import { partnerOfTheHand, seatColour } from "../session/sides.js";
import { cardName } from "../words/cards.js";
import { spoken } from "../words/events.js";
import { toldApart } from "../words/names.js";
import { dotted, presenceText } from "../words/summary.js";
import { t, word } from "../words/texts.js";
import { cardBack, cardCorner, cardFace } from "./cards.js";
import { classes, h } from "./dom.js";
import { face } from "./icons.js";
import { fittedName, teamOnlyMark } from "./widgets.js";

/** From your own seat on: play passes to the right. @type {Record<number, string[]>} */
const POSITIONS = {
  2: ["bottom", "top"],
  3: ["near", "far column-2", "far column-1"],
  4: ["near column-2", "beside column-3", "far column-2", "beside column-1"],
  6: [
    "near column-2",
    "near column-3",
    "far column-3",
    "far column-2",
    "far column-1",
    "near column-1",
  ],
};
/** Three cards and a tanto; earlier ones stay in the log. */
const SIGNALS_SHOWN = 4;
const TALK_SHOWN = 2;
const PLATE_ROOM = 8; // Letters that the smallest plate holds.

/** @type {(scene: Scene, seat: number) => Markup} */
export function seatAt(scene, seat) {
  const { view, seats, names, roster, speech, timedOut, openCards, discarded } = scene;
  const hand = view.hands.findLast((each) => each.seats.includes(seat));
  const resting = view.pica_pica && hand !== view.hands.at(-1);
  const sitter = seats[seat];
  const held = hand?.over ? 0 : 3 - (view.played[seat]?.length ?? 0);
  const isGallo = seat === view.gallo;
  const backs = [
    ...[1, 2, 3].map((nth) => cardBack(nth > held)),
    isGallo && view.discard_due && cardBack(false),
  ];
  const note = sitter && (!sitter.bot || seats.length === 2) && presenceText(sitter);
  const former = formerThrower(sitter, view.deal, 0);
  const said = speech.get(seat) ?? standingCall(view, seat);
  return h(
    "section",
    {
      class: classes(
        "seat",
        positionOf(scene, seat),
        seatColour(seat, roster),
        seat === view.awaited && "awaited",
        said && "speaking",
        resting && "resting",
        !sitter?.connected && "away",
      ),
      "aria-label": names[seat],
      "data-seat": seat,
    },
    h(
      "div",
      { class: "plate" },
      h("span", { class: "backs" }, backs),
      h("b", { class: "name", title: names[seat] }, fittedName(names, seat)),
      isGallo ? tag("gallo", t("gallo.title")) : hand && !resting && role(hand, seat),
    ),
    h(
      "div",
      { class: "thrown" },
      thrown(view, hand, seat, seat === view.seat ? undefined : openCards?.[seat]),
    ),
    h(
      "div",
      { class: "tags" },
      seat === partnerOfTheHand(roster) && tag("partner", t("web.partner")),
      isGallo && discarded && discardTag(discarded),
      signals(view, seat),
      teamTalk(view, seat),
      hand?.over && view.duels && duelTag(hand, roster.teams[seat] ?? 0),
      hand && !resting && tantoTag(hand, seat),
      timedOut.includes(seat) && tag("timed-out", t("seat.timed_out")),
      note && tag("note", note),
      former &&
        tag("former", t("history.earlier", { names: toldApart([former], PLATE_ROOM).join() })),
    ),
    said && bubble(said),
  );
}

/**
 * In pica-pica each duel has a column, with your team on the near side.
 * @type {(scene: Scene, seat: number) => string | undefined}
 */
function positionOf({ view, seats, roster }, seat) {
  const duel = view.duels?.findIndex((pair) => pair.includes(seat));
  if (duel !== undefined)
    return `${seatColour(seat, roster) === "us" ? "near" : "far"} column-${duel + 1}`;
  return POSITIONS[seats.length]?.[(seat - (view.seat ?? 0) + seats.length) % seats.length];
}

/** @param {Speech} speech */
function bubble(speech) {
  const text = spoken(speech);
  const talk = speech.type === "chat" && speech.to !== "all" ? "whisper" : "chatter";
  const kind = speech.type === "said" || speech.type === "spoke" ? "call" : talk;
  return (
    text &&
    h(
      "p",
      { class: `bubble ${kind}`, key: text },
      h("span", {}, kind === "whisper" && teamOnlyMark(), text),
    )
  );
}

/**
 * A call's bubble stays until the call is answered.
 * @type {(view: View, seat: number) => Speech | undefined}
 */
function standingCall(view, seat) {
  const call = [view.call, view.waiting_truco].find((each) => each?.seat === seat);
  return call ? { type: "said", ...call, waits: false } : undefined;
}

/**
 * A card for each trick, and then any that are shown to prove a tanto.
 * @type {(view: View, hand: HandView | undefined, seat: number, open?: string[]) => Markup[]}
 */
function thrown(view, hand, seat, open) {
  const played = view.played[seat] ?? [];
  const shown = open ?? hand?.shown.find((each) => each.seat === seat)?.cards ?? [];
  const cards = [...played, ...shown.filter((card) => !played.includes(card))];
  return [0, 1, 2].map((trick) => {
    const card = cards[trick];
    if (!card) return h("div", { class: "spot" }, view.duels && !hand && cardBack(false));
    const [best, isOver] = [hand?.best[trick] ?? [], hand?.tricks[trick] !== undefined];
    const lead = best.length > 1 ? "tied" : isOver ? "won" : "leading";
    const kind = trick >= played.length ? "shown" : best.includes(seat) ? lead : isOver && "lost";
    return h("div", { class: classes("spot", kind) }, cardFace(card));
  });
}

/** @type {(kind: string, text: string) => Markup} */
const tag = (kind, text) => h("span", { class: `tag ${kind}` }, text);

/** @param {string} card */
function discardTag(card) {
  const label = `${t("web.discarded")} ${cardName(card)}`;
  const attributes = { class: "tag discarded", role: "img", "aria-label": label, title: label };
  return h("span", attributes, t("web.discarded"), cardCorner(card));
}

/** @type {(hand: HandView, seat: number) => Markup | false} */
function role({ seats }, seat) {
  if (seats[0] === seat) return tag("mano", t("game.mano"));
  return seats.slice(-2).includes(seat) && tag("pie", t("game.pie"));
}

/** @type {(duel: HandView, team: number) => Markup} */
const duelTag = ({ winner, points }, team) =>
  tag(
    "scored",
    t(team === winner ? "duel.took_tricks" : "duel.scored", { points: points[team] ?? 0 }),
  );

/** @type {(hand: HandView, seat: number) => Markup | false} */
function tantoTag({ spoken, shown, flores }, seat) {
  const tanto = [...spoken, ...shown].findLast((each) => each.seat === seat)?.tanto ?? null;
  const sangFlor = flores.includes(seat);
  if (tanto === null) return sangFlor && tag("tanto", t("action.flor"));
  return tag("tanto", t(sangFlor ? "game.flor" : "game.tanto", { tanto }));
}

/**
 * What this seat has told the team, for as long as it matters.
 * @type {(view: View, seat: number) => Markup[]}
 */
export function teamTalk(view, seat) {
  const said = view.talk.flatMap((each) => (isTalk(each) && each.seat === seat ? [each] : []));
  const tanto = said.find((each) => each.type === "phrased" && each.phrase === "my_tanto");
  const others = said.filter((each) => each !== tanto).map(inFewWords);
  // Where there is room for one tag alone, it has the tanto too.
  const [latest = "", ...earlier] = others.slice(-TALK_SHOWN).reverse();
  return [dotted(tanto && spoken(tanto), latest), ...earlier]
    .filter(Boolean)
    .map((text) => h("span", { class: "tag whispered", key: text }, teamOnlyMark(), text));
}

/** @param {Phrased | Consulted | Advised | AskedCards} said */
const inFewWords = (said) =>
  said.type === "phrased" && said.phrase === "ask_tanto"
    ? t("phrase.ask_tanto.short")
    : spoken(said);

/**
 * @param {GameEvent} event
 * @returns {event is Phrased | Consulted | Advised | AskedCards}
 */
const isTalk = (event) => ["phrased", "consulted", "advised", "asked_cards"].includes(event.type);

/** @type {(view: View, seat: number) => Markup | false} */
export function signals(view, seat) {
  const given = view.signals.filter((each) => each.seat === seat).slice(-SIGNALS_SHOWN);
  const each = given.map(({ signal }) =>
    h(
      "span",
      { title: `${word("signal", signal)}: ${word("meaning", signal)}` },
      face(signal),
      h("span", { class: "in-full" }, word("meaning", signal)),
      h("span", { class: "in-brief", "aria-hidden": "true" }, inBrief(signal)),
    ),
  );
  return given.length > 0 && h("span", { class: `tag signal of-${given.length}` }, each);
}

/** @param {string} signal */
function inBrief(signal) {
  const cards = Object.entries(SIGNALLED_CARDS).find(([each]) => each === signal)?.[1];
  return cards?.map(cardCorner) ?? word("meaning", signal);
}
