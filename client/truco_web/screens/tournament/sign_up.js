// A tournament before its draw: signing up, who has, and the organiser's start.

/** @import { Child, Markup } from "../../draw/dom.js" */
/** @import { ListedAction } from "../../network/protocol.js" */
/** @import { Tournament } from "../../session/tournament.js" */
import { h } from "../../draw/dom.js";
import { icon } from "../../draw/icons.js";
import { button, iconButton } from "../../draw/widgets.js";
import { actionsOf } from "../../session/place.js";
import { state } from "../../session/state.js";
import { entrants, teamSize } from "../../session/tournament.js";
import { dotted } from "../../words/summary.js";
import { said, t } from "../../words/texts.js";
import { listed } from "../../words/tournament.js";
import { closeDialog, openDialog } from "../dialogs.js";
import { invitation } from "../home/invitation.js";
import { askName } from "../home/join_table.js";
import { tournamentActionButton, tournamentActionButtons } from "./actions.js";
import { openDialogAbout, perform } from "./orders.js";
import { openTeam, teamNotes } from "./team.js";

function enterUnderAnotherName() {
  askName(() => actionsOf(state.tournament, "enter").map((each) => perform(each)));
}

/** @param {ListedAction} action */
function askIfItIsYou({ question, ...action }) {
  openDialog({
    title: () => said(question),
    body: () => [
      button(t("claim.give_own"), () => perform(action, {}, closeDialog), { class: "primary" }),
      button(t("claim.not_me"), enterUnderAnotherName),
    ],
    confirms: true,
  });
}

/**
 * Signing up or taking your name off, while you can.
 * @type {(tournament: Tournament) => Child}
 */
export function ownEntry(tournament) {
  const [isOpen, you] = [tournament.phase === "signing_up", tournament.you];
  const [action] = actionsOf(tournament, "enter", "enter_as", "sign_off");
  if (!action) return isOpen && button(t("web.change_name"), enterUnderAnotherName);
  const look = { class: !you.is_organiser && "primary" };
  if (action.name === "enter_as")
    return button(said(action.label), () => askIfItIsYou(action), look);
  if (action.name === "enter" && isOpen) return tournamentActionButton(action, look);
  return (
    (you.name || !you.is_organiser) && h("div", { class: "links" }, tournamentActionButton(action))
  );
}

/** @type {(tournament: Tournament) => Child} */
export function signUpParts(tournament) {
  const { teams, unpaired, you } = tournament;
  const [partner] = actionsOf(tournament, "partner");
  /** @param {string[]} names */
  const pick = (names) =>
    partner &&
    !names.includes(you.name ?? "") &&
    button(t("web.tournament.pick"), () => perform(partner, { partner: names[0] }), {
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
        unpaired.map((names) =>
          partyRow(tournament, names, () => openParty(names), "", pick(names)),
        ),
      ),
    ],
    teams.length > 0 && [
      h("h2", {}, t(title, { count: teams.length })),
      h(
        "ul",
        { class: "list" },
        teams.map((each) =>
          partyRow(tournament, each.names, () => openTeam(each.team), teamNotes(each)),
        ),
      ),
    ],
    !entrants(tournament).length && h("p", { class: "panel quiet" }, t("tournament.nobody_yet")),
  ].map((part) => h("section", { class: "stack" }, part));
}

/** @param {Tournament} tournament */
function organiserParts(tournament) {
  const obstacle = entrants(tournament).length > 0 && said(tournament.guide?.obstacle);
  const [start] = tournamentActionButtons(actionsOf(tournament, "start"));
  return [
    invitation(`tournament=${tournament.tournament}`),
    h(
      "div",
      { class: "row" },
      tournamentActionButtons(actionsOf(tournament, "add", obstacle ? "add_bot" : "")),
    ),
    obstacle && h("p", { class: "met" }, obstacle),
    start ?? button(t("tournament.start"), () => {}, { class: "primary", disabled: true }),
  ];
}

/** @param {string[]} names */
const openParty = (names) =>
  openDialogAbout(
    { name: names[0] ?? "" },
    {
      title: () => listed(names),
      body: (_, actions) => tournamentActionButtons(actions),
      holds: (now) => now.unpaired.some((each) => each.join() === names.join()),
    },
  );

/** @type {(tournament: Tournament, names: string[], edit: () => unknown, notes: string, action?: Child) => Markup} */
function partyRow({ you }, names, edit, notes, action) {
  const label = dotted(t("web.tournament.edit"), listed(names));
  const isYours = !you.is_spare && names.includes(you.name ?? "");
  return h(
    "li",
    { class: isYours ? "party yours" : "party", key: names.join() },
    h("p", {}, listed(names), h("small", {}, notes)),
    action,
    you.is_organiser && iconButton(label, icon("pencil"), edit),
  );
}
