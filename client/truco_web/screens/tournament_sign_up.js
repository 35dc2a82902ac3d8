// A tournament before its draw: signing up, who has, and the organiser's start.

/** @import { Child, Markup } from "../draw/dom.js" */
/** @import { Tournament } from "../session/tournament.js" */
import { h } from "../draw/dom.js";
import { icon } from "../draw/icons.js";
import { button, iconButton } from "../draw/widgets.js";
import { request } from "../session/server_session.js";
import { state, toast } from "../session/state.js";
import { entrants, teamCount, teamSize } from "../session/tournament.js";
import { dotted } from "../words/summary.js";
import { t } from "../words/texts.js";
import { listed } from "../words/tournament.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { invitation } from "./invitation.js";
import { askName } from "./join_table.js";
import { openAddPeople } from "./tournament_add.js";
import { arrange, askFirst, openTournamentDialog, refusalKeys } from "./tournament_orders.js";
import { removeButton, teamNotes } from "./tournament_team.js";

/** @type {(tournament: string, partner?: string, is_me?: boolean) => Promise<void>} */
async function signUp(tournament, partner, is_me) {
  const reply = await request({ type: "tournament_enter", tournament, partner, is_me });
  if (reply?.type !== "error") return;
  const rename = () => askName(() => signUp(tournament, partner));
  if (reply.names) return askIfItIsYou(reply.names, () => signUp(tournament, "", true), rename);
  toast(...refusalKeys(reply));
  if (reply.code === "name_taken") rename();
}

/** @type {(team: string[], claim: () => void, rename: () => void) => void} */
function askIfItIsYou([name = "", ...partners], claim, rename) {
  const key = partners.length ? "tournament.is_that_you_with" : "tournament.is_that_you";
  function yes() {
    closeDialog();
    claim();
  }
  openDialog({
    title: () => t(key, { name, names: listed(partners) }),
    body: () => [
      button(t("claim.give_own"), yes, { class: "primary" }),
      button(t("claim.not_me"), rename),
    ],
    confirms: true,
  });
}

/**
 * Signing up or taking your name off, while you can.
 * @type {(tournament: Tournament) => Child}
 */
export function ownEntry({ tournament, phase, you: { name, team, is_organiser } }) {
  const isOpen = phase === "signing_up";
  if (phase === "finished" || (!isOpen && team !== null)) return null;
  if (name) {
    const remove = () => arrange({ type: "tournament_remove", tournament, name });
    const ask = () => askFirst(t("tournament.ask_leave"), remove, (now) => now.phase === phase);
    return h("div", { class: "links" }, button(t("tournament.leave"), ask));
  }
  if (isOpen)
    return button(t("tournament.enter"), () => signUp(tournament), {
      class: !is_organiser && "primary",
    });
  const late = button(t("web.tournament.enter_late"), () => signUp(tournament));
  return !is_organiser && h("div", { class: "links" }, late);
}

/** @type {(tournament: Tournament) => Child} */
export function signUpParts(tournament) {
  const { teams, unpaired, you } = tournament;
  const mayPick = you.team === null && !you.is_spare;
  /** @param {string[]} names */
  const pick = (names) =>
    mayPick &&
    !names.includes(you.name ?? "") &&
    button(t("web.tournament.pick"), () => signUp(tournament.tournament, names[0]), {
      "aria-label": t("tournament.enter_with", { names: listed(names) }),
    });
  const title = teamSize(tournament) > 1 ? "web.tournament.teams" : "web.tournament.people";
  return [
    you.is_organiser && organiserParts(tournament),
    unpaired.length > 0 && [
      h("h2", {}, t("tournament.unpaired")),
      h(
        "ul",
        { class: "list" },
        unpaired.map((names) => partyRow(tournament, names, "", pick(names))),
      ),
    ],
    teams.length > 0 && [
      h("h2", {}, t(title, { count: teams.length })),
      h(
        "ul",
        { class: "list" },
        teams.map((team) => partyRow(tournament, team.names, teamNotes(team))),
      ),
    ],
    !entrants(tournament).length && h("p", { class: "panel quiet" }, t("tournament.nobody_yet")),
  ].map((part) => h("section", { class: "stack" }, part));
}

/** @param {Tournament} tournament */
function organiserParts(tournament) {
  const { tournament: id, left_over } = tournament;
  const count = teamCount(tournament);
  const lacks = left_over.length
    ? t("tournament.left_over", { names: listed(left_over) })
    : count < 2 && t("error.too_few_teams");
  const addBot = () =>
    arrange({ type: "tournament_add", tournament: id, names: [], bot: state.botLevel });
  const start = () =>
    askFirst(
      t("web.tournament.ask_start", { count }),
      () => arrange({ type: "tournament_start", tournament: id }),
      (now) => now.phase === "signing_up" && teamCount(now) === count && !now.left_over.length,
    );
  const needsBot = lacks && entrants(tournament).length > 0;
  return [
    invitation(`tournament=${id}`),
    h(
      "div",
      { class: "row" },
      button(t("tournament.add"), () => openAddPeople(tournament)),
      needsBot && button(t("tournament.add_bot"), addBot),
    ),
    needsBot && h("p", { class: "met" }, lacks),
    button(t("tournament.start"), start, { class: "primary", disabled: Boolean(lacks) }),
  ];
}

/** @type {(tournament: Tournament, names: string[], notes: string, action?: Child) => Markup} */
function partyRow({ you }, names, notes, action) {
  const label = dotted(t("web.tournament.edit"), listed(names));
  const edit = () =>
    openTournamentDialog({
      title: () => listed(names),
      body: (now) => names.map((name) => removeButton(now, name)),
      holds: (now) =>
        now.phase === "signing_up" && names.every((name) => entrants(now).includes(name)),
    });
  return h(
    "li",
    { class: names.includes(you.name ?? "") ? "party yours" : "party", key: names.join() },
    h("p", {}, listed(names), h("small", {}, notes)),
    action,
    you.is_organiser && iconButton(label, icon("pencil"), edit),
  );
}
