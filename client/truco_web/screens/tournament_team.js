// A team's dialog: its matches, and the organiser's changes to who plays.

/** @import { Child, Markup } from "../draw/dom.js" */
/** @import { TeamInfo } from "../network/protocol.js" */
/** @import { Tournament } from "../session/tournament.js" */
import { h } from "../draw/dom.js";
import { button, field, form, submitButton } from "../draw/widgets.js";
import { MAX_NAME } from "../network/protocol.js";
import { namesake } from "../session/name_list.js";
import { claimedBy, entrants, teamNumbered } from "../session/tournament.js";
import { dotted } from "../words/summary.js";
import { t } from "../words/texts.js";
import { listed, teamName } from "../words/tournament.js";
import { closeDialog } from "./dialogs.js";
import { pathOf } from "./fixture.js";
import { openAddPeople } from "./tournament_add.js";
import { arrange, askFirst, openTournamentDialog } from "./tournament_orders.js";

/** @param {TeamInfo} team */
export const teamNotes = ({ names, no_device, withdrawn }) =>
  dotted(
    withdrawn && t("tournament.withdrawn"),
    no_device.length === names.length
      ? t("seat.no_device")
      : no_device.length > 0 && `${listed(no_device)}: ${t("seat.no_device")}`,
  );

/** @type {(tournament: Tournament, name: string) => Markup} */
export function removeButton({ tournament, phase }, name) {
  const remove = () => arrange({ type: "tournament_remove", tournament, name });
  const ask = () =>
    askFirst(t("tournament.ask_remove", { name }), remove, (now) => now.phase === phase);
  return button(t("tournament.remove", { name }), ask, { class: "danger" });
}

/** @param {number} number */
export function openTeam(number) {
  openTournamentDialog({
    title: (now) => teamName(now, number),
    body(now) {
      const team = teamNumbered(now, number);
      const mayMend = team && now.you.is_organiser && (now.phase === "playing" || team.withdrawn);
      return [h("div", { class: "stack" }, mayMend && mending(now, team)), pathOf(now, number)];
    },
    holds: (now) => teamNumbered(now, number),
  });
}

/** @type {(tournament: Tournament, team: TeamInfo) => Child} */
function mending({ tournament }, { team, names, withdrawn }) {
  const values = { names: listed(names) };
  const toggle = () =>
    arrange({ type: "tournament_withdraw", tournament, team, withdrawn: !withdrawn }, closeDialog);
  if (withdrawn) return button(t("tournament.reinstate", values), toggle);
  const ask = () => askFirst(t("web.tournament.ask_withdraw", values), toggle);
  return [
    names.map((name) => button(t("tournament.replace", { name }), () => openReplace(name))),
    button(t("tournament.withdraw", values), ask, { class: "danger" }),
  ];
}

/** @type {(tournament: Tournament, name: string, by: string) => void} */
function replace({ tournament, spares }, name, by) {
  const hasDevice = namesake(spares, by);
  const other = `web.tournament.ask_replace.${hasDevice ? "spare" : "no_device"}`;
  askFirst(
    t(hasDevice && namesake([name], by) ? "tournament.ask_device" : other, { name, by }),
    () => arrange({ type: "tournament_replace", tournament, name, by }, closeDialog),
    (now) => namesake(now.spares, by) === hasDevice,
  );
}

/** @param {string} name */
function openReplace(name) {
  const input = { name: "by", maxlength: MAX_NAME, required: true, spellcheck: "false" };
  openTournamentDialog({
    title: () => t("tournament.replace", { name }),
    body: (now) => [
      h("p", { class: "quiet" }, t("web.tournament.replace_how")),
      h(
        "div",
        { class: "known" },
        now.spares.map((by) => button(by, () => replace(now, name, by))),
      ),
      form(
        (value) => value("by") && replace(now, name, value("by")),
        field(t("web.tournament.someone_else"), input),
        submitButton(t("common.ok")),
      ),
    ],
    holds: (now) => now.you.is_organiser && entrants(now).includes(name),
  });
}

/**
 * For the organiser: those who came late, or say that they are someone who is in it.
 * @type {(tournament: Tournament) => Child}
 */
export function spareButtons(tournament) {
  return tournament.spares.map((spare) => {
    const name = claimedBy(tournament, spare);
    const label = name
      ? t("tournament.says_he_is", { name })
      : t("web.tournament.wants_in", { name: spare });
    return button(label, () => openSpare(spare), { class: "asked" });
  });
}

/** @param {string} spare */
function openSpare(spare) {
  /** @param {Tournament} now */
  function ways(now) {
    const name = claimedBy(now, spare);
    if (name)
      return button(t("claim.allow_own", { name }), () => replace(now, name, spare), {
        class: "primary",
      });
    const names = now.teams.flatMap((team) => (team.withdrawn ? [] : team.names));
    return [
      now.has_room && button(t("tournament.add_late"), () => openAddPeople(now)),
      h("h3", {}, t("web.tournament.instead_of")),
      h(
        "div",
        { class: "known" },
        names
          .sort((one, other) => one.localeCompare(other))
          .map((each) => button(each, () => replace(now, each, spare))),
      ),
    ];
  }
  const refuse = (/** @type {Tournament} */ { tournament }) =>
    arrange({ type: "tournament_remove", tournament, name: spare, spare: true });
  openTournamentDialog({
    title: () => t("web.tournament.wants_in", { name: spare }),
    body: (now) => [ways(now), button(t("claim.refuse"), () => refuse(now))],
    holds: (now) => now.you.is_organiser && now.spares.includes(spare),
  });
}
