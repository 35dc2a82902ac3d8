// The organiser adds people, typed or pasted. A line that can't be added stays in the box.

/** @import { Tournament } from "../../session/tournament.js" */
import { h } from "../../draw/dom.js";
import { button, form } from "../../draw/widgets.js";
import { MAX_NAME } from "../../network/protocol.js";
import { namesake, namesIn } from "../../session/name_list.js";
import { request } from "../../session/server_session.js";
import { change, state, toast } from "../../session/state.js";
import { entrants, teamSize } from "../../session/tournament.js";
import { first, t } from "../../words/texts.js";
import { closeDialog, currentDialog } from "../dialogs.js";
import { openTournamentDialog, refusalKeys } from "./orders.js";

const RATE_PAUSE_MS = 1000;
const MOST_PROBLEMS_SHOWN = 4;

/** It outlasts the dialog. `rewritten` counts the times that the box has to be drawn afresh. */
const list = { text: "", rewritten: 0, isSending: false };
/** @type {{line: string, why: string}[]} */
let problems = [];

/** @param {string} text */
function rewrite(text) {
  list.text = text;
  list.rewritten++;
  change();
}

/** @param {Tournament} tournament */
export function openAddPeople({ phase }) {
  problems = [];
  openTournamentDialog({
    title: () => t(phase === "signing_up" ? "tournament.add" : "tournament.add_late"),
    body: addForm,
    holds: (now) => now.you.is_organiser && now.phase === phase,
  });
}

/** @param {Tournament} tournament */
function addForm(tournament) {
  /** @param {Event} event */
  function oninput({ target }) {
    list.text = /** @type {HTMLTextAreaElement} */ (target).value;
  }
  const box = { oninput, rows: 5, key: list.rewritten, spellcheck: "false", required: true };
  const count = teamSize(tournament);
  const usual = tournament.phase === "playing" ? "web.tournament.late_how" : "tournament.add_how";
  const spares = tournament.spares
    .filter((name) => !namesake(entrants(tournament), name))
    .map((name) => button(name, () => rewrite([...namesIn(list.text), name].join(", "))));
  return form(
    () => addAll(tournament),
    h(
      "label",
      { class: "field" },
      h("span", {}, t(count > 1 ? usual : "web.tournament.names_how", { count })),
      h("textarea", { ...box, readonly: list.isSending }, list.text),
    ),
    spares.length > 0 && h("div", { class: "known" }, spares),
    h(
      "ul",
      { class: "problems", role: "alert" },
      problems
        .slice(0, MOST_PROBLEMS_SHOWN)
        .map(({ line, why }) => h("li", {}, h("b", {}, line), why)),
    ),
    h("p", { class: "quiet snug" }, t("web.tournament.no_device_how")),
    h("button", { class: "primary", disabled: list.isSending }, t("web.tournament.add")),
  );
}

/** @param {Tournament} tournament */
async function addAll(tournament) {
  const asker = currentDialog();
  // Where each plays alone, a line with commas is several people.
  const lines = list.text
    .split(/[\r\n]+/)
    .map((line) => ({ line: line.trim(), names: namesIn(line) }))
    .filter(({ names }) => names.length)
    .flatMap((each) =>
      teamSize(tournament) > 1 ? each : each.names.map((line) => ({ line, names: [line] })),
    );
  list.isSending = true;
  problems = [];
  change();
  for (const { line, names } of lines) {
    const why = faultOf(state.tournament ?? tournament, names) || (await add(tournament, names));
    if (why) problems.push({ line, why });
  }
  list.isSending = false;
  rewrite(problems.map(({ line }) => line).join("\n"));
  if (!problems.length && currentDialog() === asker) closeDialog();
  if (problems.length < lines.length) {
    change({ toastValues: { count: String(lines.length - problems.length) } });
    toast("web.tournament.added");
  }
}

/**
 * The server would take a name that it knows out of its team, and nobody pastes a list to do that.
 * @type {(tournament: Tournament, names: string[]) => string}
 */
function faultOf(tournament, names) {
  const count = teamSize(tournament);
  const mayBeAlone = tournament.phase === "signing_up";
  if (names.length !== count && !(mayBeAlone && names.length === 1))
    return t(`web.tournament.${mayBeAlone ? "team_or_one" : "whole_team"}`, { count });
  if (names.some((name) => [...name].length > MAX_NAME)) return t("error.bad_name");
  const placed =
    names.length > 1 ? tournament.teams.flatMap((team) => team.names) : entrants(tournament);
  const name = names.find((each) => namesake(placed, each));
  return name ? t("web.tournament.is_in", { name }) : "";
}

/** @type {(tournament: Tournament, names: string[]) => Promise<string>} Why not, if it failed. */
async function add(tournament, names) {
  const reply = await request({ type: "tournament_add", tournament: tournament.tournament, names });
  if (reply?.type !== "error") return reply ? "" : t("web.offline");
  if (reply.code !== "rate_limited") return first(refusalKeys(reply));
  await new Promise((resume) => setTimeout(resume, RATE_PAUSE_MS));
  return add(tournament, names);
}
