// The organiser adds people. A pasted list is shown as it was understood, before it is added.

/** @import { Markup } from "../../draw/dom.js" */
/** @import { ListLine } from "../../network/protocol.js" */
/** @import { Tournament } from "../../session/tournament.js" */
import { classes, h } from "../../draw/dom.js";
import { icon } from "../../draw/icons.js";
import { button, form, iconButton } from "../../draw/widgets.js";
import { MAX_LIST_BYTES } from "../../network/protocol.js";
import { namesake } from "../../session/name_list.js";
import { change, state, toast } from "../../session/state.js";
import { entrants, teamSize } from "../../session/tournament.js";
import { said, t } from "../../words/texts.js";
import { listed } from "../../words/tournament.js";
import { closeDialog, currentDialog } from "../dialogs.js";
import { arrange, openTournamentDialog } from "./orders.js";

/** It outlasts the dialog. `rewritten` counts the times that the box has to be drawn afresh. */
const list = { typed: "", rewritten: 0, lines: /** @type {ListLine[]} */ ([]), isBusy: false };
/** The line that is being corrected. @type {ListLine | null} */
let editing = null;

const goodLines = () => list.lines.filter(({ doubt }) => !doubt);

/** @param {string} typed */
function setTyped(typed) {
  Object.assign(list, { typed, rewritten: list.rewritten + 1 });
  change();
}

/** @param {Tournament} tournament */
export function openAddPeople({ phase }) {
  editing = null;
  openTournamentDialog({
    title: () => t(phase === "signing_up" ? "tournament.add" : "tournament.add_late"),
    body: (now) => (list.lines.length ? preview() : box(now)),
    holds: (now) => now.you.is_organiser && now.phase === phase,
  });
  if (list.lines.length) rewrite(null, ""); // People may have signed up since.
}

/** @param {Tournament} tournament */
function box(tournament) {
  /** @param {Event} event */
  function oninput({ target }) {
    list.typed = /** @type {HTMLTextAreaElement} */ (target).value;
  }
  const look = { oninput, rows: 5, key: list.rewritten, spellcheck: "false", required: true };
  const count = teamSize(tournament);
  const usual = tournament.phase === "playing" ? "web.tournament.late_how" : "tournament.add_how";
  const spares = tournament.spares
    .filter((name) => !namesake(entrants(tournament), name))
    .map((name) =>
      button(name, () => setTyped([list.typed.trim(), name].filter(Boolean).join(", "))),
    );
  return form(
    () => inTurn(readTheBox),
    h(
      "label",
      { class: "field" },
      h("span", {}, t(count > 1 ? usual : "web.tournament.names_how", { count })),
      h("textarea", { ...look, readonly: list.isBusy }, list.typed),
    ),
    spares.length > 0 && h("div", { class: "known" }, spares),
    h("p", { class: "quiet snug" }, t("web.tournament.no_device_how")),
    h("button", { class: "primary", disabled: list.isBusy }, t("web.tournament.add")),
  );
}

function preview() {
  const [count, held] = [goodLines().length, list.lines.length - goodLines().length];
  function dropAll() {
    list.lines = [];
    change();
  }
  const add = { class: "primary", disabled: list.isBusy || !count || Boolean(editing) };
  return [
    h("ul", { class: "list understood" }, list.lines.map(row)),
    h(
      "div",
      { class: "stack pinned" },
      held > 0 && h("p", { role: "alert" }, t("list.held", { count: held })),
      h(
        "div",
        { class: "row" },
        button(t("list.drop_all"), dropAll, { disabled: list.isBusy }),
        button(t("list.add", { count }), () => inTurn(addTheGood), add),
      ),
    ),
  ];
}

/** @type {(line: ListLine, index: number) => Markup} */
function row(line, index) {
  const { text, names, doubt, readings = [] } = line;
  if (line === editing) {
    const input = h("input", {
      name: "line",
      value: text,
      "aria-label": t("list.mend"),
      autofocus: true,
    });
    const save = h("button", {}, t("common.ok"));
    return h(
      "li",
      { class: "party", key: "editing" },
      form((value) => rewrite(line, value("line")), input, save),
    );
  }
  function edit() {
    editing = line;
    change();
  }
  const ways = readings.map((each) => button(said(each.label), () => rewrite(line, each.text)));
  return h(
    "li",
    { class: classes("party", doubt && "held"), key: `${index} ${text}` },
    h("p", {}, doubt ? text : listed(names), h("small", {}, doubt ? said(doubt) : text)),
    iconButton(`${t("list.mend")}: ${text}`, icon("pencil"), edit),
    iconButton(`${t("list.drop")}: ${text}`, icon("close"), () => rewrite(line, "")),
    ways.length > 0 && h("div", { class: "known" }, ways),
  );
}

/** @param {() => Promise<unknown>} work */
async function inTurn(work) {
  if (list.isBusy) return;
  list.isBusy = true;
  change();
  await work();
  list.isBusy = false;
  change();
}

/** @type {(line: ListLine | null, text: string) => Promise<void>} */
const rewrite = (line, text) =>
  inTurn(() => read(list.lines.map((each) => (each === line ? text : each.text)).join("\n")));

/** One line that leaves no doubt is added at once. */
async function readTheBox() {
  const isOneLine = !list.typed.trim().includes("\n");
  if (!(await read(list.typed))) return;
  if (!list.lines.length) return toast("list.nothing");
  setTyped("");
  if (isOneLine) await addTheGood();
}

/** @param {string} text */
async function read(text) {
  if (new Blob([JSON.stringify(text)]).size > MAX_LIST_BYTES) return toast("reason.list_too_long");
  const tournament = state.tournament?.tournament ?? "";
  const reply = await arrange({ type: "tournament_read", tournament, text });
  if (!reply?.lines) return;
  list.lines = reply.lines.filter(({ names, doubt }) => names.length || doubt);
  editing = null;
  return true;
}

async function addTheGood() {
  const [asker, tournament] = [currentDialog(), state.tournament?.tournament ?? ""];
  const parties = goodLines().map(({ names }) => names);
  if (!parties.length) return;
  if (await arrange({ type: "tournament_add_all", tournament, parties })) {
    list.lines = list.lines.filter(({ doubt }) => doubt);
    change({ toastValues: { count: String(parties.length) } });
    toast("web.tournament.added");
  }
  if (list.lines.length) await read(list.lines.map(({ text }) => text).join("\n"));
  else if (currentDialog() === asker) closeDialog();
}
