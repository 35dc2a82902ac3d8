// The log and the chat: a column on a wide screen, a sheet on a phone.

import { icon } from "../art/icons.js";
import { classes, h } from "../core/dom.js";
import { MAX_CHAT, teamOf } from "../core/protocol.js";
import { send } from "../core/session.js";
import { change, openDialog, state } from "../core/state.js";
import { t } from "../core/texts.js";
import { chatText, narrate } from "../play/narration.js";
import { side } from "../play/words.js";
import { hasPartners } from "./signals.js";
import { button, form, submitButton } from "./widgets.js";

let toTeam = false;
let sheetIsOpen = () => false;

/**
 * The lobby and the table share it, so that a line half typed as the match starts keeps its focus
 * and the rest of it is not taken for calls.
 * @param {Element} main
 */
export const room = (main) =>
  h("div", { class: "room", key: "room" }, main, h("aside", { class: "talk" }, talk()));

export function chatButton() {
  if (sheetIsOpen()) state.unread = 0;
  const unread = state.unread > 0 && h("span", { class: "badge" }, state.unread);
  const attributes = { class: "round opens-talk", "aria-label": t("web.talk") };
  return button([icon("chat"), unread], openTalk, attributes);
}

function openTalk() {
  const dialog = { title: () => t("web.talk"), body: () => h("div", { class: "talk" }, talk()) };
  sheetIsOpen = () => state.dialog === dialog;
  openDialog(dialog);
}

/** @param {boolean} team */
export function startTyping(team) {
  toTeam = team;
  const input = /** @type {HTMLElement | null} */ (document.querySelector("aside.talk input"));
  if (input?.offsetParent) input.focus();
  else {
    openTalk();
    queueMicrotask(() => document.querySelector("dialog")?.querySelector("input")?.focus());
  }
  change();
}

function talk() {
  const log = state.log.map(({ event, cast }) => {
    const line = narrate(event, cast);
    const team = "team" in event && event.team !== null && side(event.team, cast.seat);
    return line && h("p", { class: classes(`told-${event.type}`, team) }, line);
  });
  const chat = state.chat.map((line) => {
    const team = line.seat !== null && side(teamOf(line.seat), state.place?.view.seat ?? null);
    return h("p", { class: classes(team, line.to === "team" && "private") }, chatText(line));
  });
  return [feed("log", log), feed("chat", chat), chatForm()];
}

/** @type {(name: string, lines: (Element | string)[]) => Element} */
function feed(name, lines) {
  const title = t(`${name}.title`);
  return h(
    "section",
    { class: `feed ${name}`, "aria-label": title },
    h("h3", {}, title),
    h("div", { class: "scroller", tabindex: 0 }, h("div", {}, lines)),
  );
}

function chatForm() {
  // "To the team" stays chosen through pica-pica, so that a secret is refused and not broadcast.
  const teams = state.place !== null && hasPartners(state.place);
  const to = toTeam && teams ? "team" : "all";
  function switchAudience() {
    toTeam = !toTeam;
    change();
  }
  return form(
    async (value, element) => {
      const text = value("text");
      const input = element.querySelector("input");
      if (!input || !text) return input?.blur();
      input.value = "";
      if (!(await send({ type: "chat", text, to }))) input.value ||= text;
    },
    teams && button(t(`chat.${to}`), switchAudience, { class: to, title: t("web.audience") }),
    h("input", {
      name: "text",
      maxlength: MAX_CHAT,
      enterkeyhint: "send",
      placeholder: t("web.message"),
      "aria-label": t("web.message"),
    }),
    submitButton(t("chat.send")),
  );
}
