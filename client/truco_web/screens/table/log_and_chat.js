// The log and the chat: a column on a wide screen, a sheet on a phone.

/** @import { Markup } from "../../draw/dom.js" */
/** @import { Update } from "../../network/protocol.js" */
/** @import { Recipients } from "../../session/draft.js" */
/** @import { Happening } from "../../session/state.js" */
/** @import { Dialog } from "../dialogs.js" */
import { briefBanner } from "../../draw/banner.js";
import { classes, h } from "../../draw/dom.js";
import { icon } from "../../draw/icons.js";
import { button, form, submitButton } from "../../draw/widgets.js";
import { MAX_CHAT } from "../../network/protocol.js";
import { inView, isCovered, isInView } from "../../session/cover.js";
import { send } from "../../session/server_session.js";
import {
  byTeams,
  partnerOfTheHand,
  rosterAt,
  seatColour,
  teamColour,
} from "../../session/sides.js";
import { change, gate, state, toast } from "../../session/state.js";
import { chatText, logLine } from "../../words/events.js";
import { toldApart } from "../../words/names.js";
import { seatNames } from "../../words/summary.js";
import { oncePerLanguage, t } from "../../words/texts.js";
import { closeDialog, currentDialog, openDialog } from "../dialogs.js";

const NAME_ROOM = 10;
const ROOM_FOR_A_COLUMN = matchMedia("(min-width: 1100px) and (min-height: 560px)");

/** @type {Dialog} */
const SHEET = {
  title: () => t("web.talk"),
  body: () => logAndChat("div"),
  isValid: () => true,
  closed() {
    state.draft.isOpen = false;
  },
};

/**
 * The lobby and the table share it, so that a line half typed as the match starts keeps its focus
 * and the rest of it is not taken for calls.
 * @param {Markup} main
 */
export const withLogAndChat = (main) =>
  h("div", { class: "room", key: "room" }, main, ROOM_FOR_A_COLUMN.matches && logAndChat("aside"));

export function chatButton() {
  if (currentDialog() === SHEET) state.unread = 0;
  const unread = state.unread > 0 && h("span", { class: "badge" }, state.unread);
  const attributes = { class: "round", "aria-label": t("web.talk") };
  const open = () => openDialog(SHEET);
  return !ROOM_FOR_A_COLUMN.matches && button([icon("chat"), unread], open, attributes);
}

/** Whether keys go to the chat. */
export const isTyping = () =>
  currentDialog() === SHEET ||
  (state.draft.isOpen && !currentDialog() && !state.replay && !state.tournamentOpen);

const chatBoxes = () =>
  /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(".talk input")]);

/** Opens the sheet, if the screen has no room for the column. */
export function focusChat() {
  const box = chatBoxes().at(-1);
  if (box) box.focus();
  else if (currentDialog() !== SHEET) {
    openDialog(SHEET);
    queueMicrotask(focusChat);
  }
}

/** @param {Recipients} [to] */
export function startTyping(to) {
  state.draft.open(to);
  state.draft.bind(state.place);
  focusChat();
  change();
}

export function stopTyping() {
  state.draft.isOpen = false;
  if (currentDialog() === SHEET) closeDialog();
  for (const box of chatBoxes()) box.blur();
  gate.windowChanged(false);
  change();
}

/** Runs after each render, since the sheet's box is made anew whenever it opens. */
export function restoreDraft() {
  for (const box of chatBoxes()) if (box.value !== state.draft.text) box.value = state.draft.text;
}

/**
 * Marks a scrolled feed, since reading its position before each render would force a layout.
 * @param {Event} event
 */
function markScrolled({ target }) {
  if (target instanceof Element) target.toggleAttribute("data-scrolled", target.scrollTop < -2);
}

/**
 * A line that is being read stays where it is, whatever the drawing adds below or drops above.
 * @param {() => void} draw
 */
export function keepingScrollPosition(draw) {
  const places = [...document.querySelectorAll(".scroller[data-scrolled]")].flatMap((scroller) => {
    const { bottom } = scroller.getBoundingClientRect();
    const lines = [...scroller.querySelectorAll("p")];
    const line = lines.findLast((each) => each.getBoundingClientRect().top < bottom);
    return line
      ? [{ scroller, number: line.dataset.line, top: line.getBoundingClientRect().top }]
      : [];
  });
  draw();
  for (const { scroller, number, top } of places) {
    const line = scroller.querySelector(`[data-line="${number}"]`);
    if (line) scroller.scrollTop += line.getBoundingClientRect().top - top;
  }
}

export async function sendDraft() {
  const { draft, place } = state;
  draft.bind(place);
  if (place && draft.isLate(place)) return toast("web.late_line");
  const line = draft.take();
  change();
  if (!line.text || (await send({ type: "chat", ...line }))) return;
  draft.putBack(line);
  change();
}

/** @param {Happening} happening */
function drawHappening({ event, roster, number }) {
  const line = logLine(event);
  const sides = event.type === "match_ended" ? byTeams(roster) : roster;
  const team = "team" in event && event.team !== null && teamColour(event.team, sides);
  return line && h("p", { class: classes(`told-${event.type}`, team), "data-line": number }, line);
}

const drawnOnce = oncePerLanguage(drawHappening, () => new WeakMap());

/** @param {string} tag */
function logAndChat(tag) {
  const log = state.log
    .filter(({ event }) => isInView(event))
    .map(drawnOnce)
    .filter(Boolean);
  const chat = state.chat.filter(isInView).map((line) => {
    const team = line.seat !== null && line.roster && seatColour(line.seat, line.roster);
    return h(
      "p",
      { class: classes(team, line.to !== "all" && "private"), "data-line": line.number },
      chatText(line),
    );
  });
  // Next to the box, since a phone's keyboard pushes the rest out of sight.
  const turn =
    tag !== "aside" &&
    state.place?.table.phase === "playing" &&
    !state.place.table.real_cards &&
    briefBanner(inView(state.place));
  return h(tag, { class: "talk" }, feed("log", log), feed("chat", chat), turn, chatForm());
}

/** @type {(name: string, lines: (Markup | string)[]) => Markup} */
function feed(name, lines) {
  const title = t(`${name}.title`);
  return h(
    "section",
    { class: `feed ${name}`, "aria-label": title },
    h("h3", {}, title),
    h("div", { class: "scroller", tabindex: 0, onscroll: markScrolled }, h("div", {}, lines)),
  );
}

/**
 * Among three he changes with each deal, so the box names him.
 * @param {Update} place
 */
const partnerName = (place) =>
  toldApart(seatNames(place), NAME_ROOM)[partnerOfTheHand(rosterAt(place)) ?? -1];

function chatForm() {
  const { draft, place } = state;
  // "To the team" stays chosen when there is no team, so that a secret is refused, not broadcast.
  const switchable = draft.to === "team" || Boolean(place?.view.team_chat);
  function switchRecipients() {
    draft.switch();
    draft.bind(place);
    focusChat();
    change();
  }
  const isLate = place && draft.isLate(place);
  const partner = place?.view.team_chat && !isLate && draft.to === "team" && partnerName(place);
  const recipients = partner ? t("gallo.chat_to", { name: partner }) : t(`chat.${draft.to}`);
  return form(
    sendDraft,
    switchable &&
      button(recipients, switchRecipients, { class: draft.to, title: t("web.audience") }),
    h("input", {
      class: classes(draft.to, isLate && "late", draft.to === "team" && isCovered() && "secret"),
      maxlength: MAX_CHAT,
      enterkeyhint: "send",
      placeholder: t(isTyping() ? `web.message.${draft.to}` : "web.message"),
      "aria-label": t("web.message"),
      oninput({ target }) {
        draft.text = /** @type {HTMLInputElement} */ (target).value;
        draft.bind(state.place);
        if (isLate) change();
      },
    }),
    submitButton(t("chat.send")),
    h("small", { class: "typing-hint" }, t("chat.esc_to_play")),
  );
}
