// A tournament under way, on a phone: your own matches, everyone's, the standings and the teams.

/** @import { Child, Markup } from "../../draw/dom.js" */
/** @import { FixtureInfo } from "../../network/protocol.js" */
/** @import { Tournament } from "../../session/tournament.js" */
import { h } from "../../draw/dom.js";
import { icon } from "../../draw/icons.js";
import { standingsTable } from "../../draw/standings.js";
import { button, choice, iconButton } from "../../draw/widgets.js";
import { isFoundBy } from "../../session/name_list.js";
import { change } from "../../session/state.js";
import { groupsOf, teamNumbered } from "../../session/tournament.js";
import { t } from "../../words/texts.js";
import { listed, stageName } from "../../words/tournament.js";
import { openAddPeople } from "./add.js";
import { fixtureRow, pathOf } from "./fixture.js";
import { openTeam, teamNotes } from "./team.js";

/** With more fixtures than this, rounds fold and there is a box to search them. */
const SHORT_LIST = 16;

/** What you have chosen to see. `unfolded` is by group or round. */
const freshView = (tournament = "") => ({
  tournament,
  tab: "",
  sought: "",
  unfolded: /** @type {Map<string, boolean>} */ (new Map()),
});
let view = freshView();

/** @type {(tournament: Tournament) => Child} */
export function tournamentLists(tournament) {
  if (view.tournament !== tournament.tournament) view = freshView(tournament.tournament);
  const { you, standings } = tournament;
  /** @type {Record<string, (tournament: Tournament) => Child>} */
  const tabs = {
    ...(you.team !== null && { "web.tournament.yours": () => pathOf(tournament, you.team ?? 0) }),
    "tournament.fixtures": allFixtures,
    ...(standings.length > 0 && { "tournament.standings": allStandings }),
    "tournament.teams": allTeams,
  };
  const values = Object.keys(tabs);
  const chosen = view.tab in tabs ? view.tab : (values[0] ?? "");
  /** @param {string} tab */
  function pick(tab) {
    Object.assign(view, { tab, sought: "" });
    change();
  }
  const legend = t("tournament.title");
  return [
    h("nav", { class: "tabs" }, choice({ name: "tab", legend, values, chosen, label: t, pick })),
    h("section", { class: "stack", key: chosen }, tabs[chosen]?.(tournament)),
  ];
}

/** @type {(tournament: Tournament, key: string) => Markup | false} */
function searchBox({ fixtures }, key) {
  /** @param {Event} event */
  function oninput({ target }) {
    view.sought = /** @type {HTMLInputElement} */ (target).value;
    change();
  }
  const box = { type: "search", placeholder: t(key), "aria-label": t(key), value: view.sought };
  return fixtures.length > SHORT_LIST && h("input", { ...box, oninput });
}

/** @param {string[]} names */
const isSought = (names) => names.some((name) => isFoundBy(name, view.sought));

/** @type {(tournament: Tournament) => Child} */
function allFixtures(tournament) {
  const number = Number(view.sought);
  const found = tournament.fixtures.filter((each) =>
    number
      ? each.number === number
      : !view.sought ||
        each.teams.some((team) => isSought(teamNumbered(tournament, team)?.names ?? [])),
  );
  /** @type {Map<string, FixtureInfo[]>} */
  const stages = new Map();
  for (const each of found) {
    const key = each.group === null ? `round ${each.round}` : `group ${each.group}`;
    stages.set(key, [...(stages.get(key) ?? []), each]);
  }
  // Whatever is being played comes first, then what is to come, then the latest that is over.
  const all = [...stages];
  const open = all.filter(([, fixtures]) => fixtures.some(({ winner }) => winner === null));
  const live = open.filter(([, fixtures]) => fixtures.some(({ table }) => table));
  const over = all.filter((each) => !open.includes(each));
  const rounds = over.filter(([, [first]]) => first?.group === null && !first.for_third).reverse();
  const sections = [...new Set([...live, ...open, ...rounds, ...over])].map(
    ([key, fixtures], index) => {
      const isLatest = tournament.phase === "finished" && index === 0;
      const matters = found.length <= SHORT_LIST || isLatest || fixtures.some(({ table }) => table);
      return stage(
        tournament,
        key,
        fixtures,
        Boolean(view.sought) || (view.unfolded.get(key) ?? matters),
      );
    },
  );
  return [
    searchBox(tournament, "web.tournament.search"),
    sections,
    !found.length && h("p", { class: "quiet" }, t("web.tournament.not_found")),
  ];
}

/** @type {(tournament: Tournament, key: string, fixtures: FixtureInfo[], isOpen: boolean) => Markup} */
function stage(tournament, key, fixtures, isOpen) {
  function toggle() {
    view.unfolded.set(key, !isOpen);
    change();
  }
  const title = fixtures[0] && stageName(tournament, fixtures[0]);
  const rows = isOpen && fixtures.map((each) => fixtureRow(tournament, each));
  return h(
    "div",
    { key },
    button([icon("next"), title], toggle, { class: "fold", "aria-expanded": String(isOpen) }),
    h("ul", { class: "list" }, rows),
  );
}

/**
 * Your own group comes first.
 * @param {Tournament} tournament
 */
function allStandings(tournament) {
  const own = tournament.standings.find(({ team }) => team === tournament.you.team)?.group;
  return groupsOf(tournament)
    .sort((one, other) => Number(other === own) - Number(one === own))
    .map((group) => h("div", { class: "panel" }, standingsTable(tournament, group)));
}

/** @param {Tournament} tournament */
function allTeams(tournament) {
  const { teams, spares, you } = tournament;
  const rows = teams
    .filter(({ names }) => isSought(names))
    .map((team) =>
      h(
        "li",
        { class: team.team === you.team ? "party opens yours" : "party opens", key: team.team },
        h("p", {}, listed(team.names), h("small", {}, teamNotes(team))),
        iconButton(listed(team.names), icon("next"), () => openTeam(team.team)),
      ),
    );
  return [
    searchBox(tournament, "web.tournament.search_name"),
    you.is_organiser &&
      tournament.has_room &&
      button(t("tournament.add_late"), () => openAddPeople(tournament)),
    h("ul", { class: "list" }, rows),
    spares.length > 0 && h("p", {}, t("tournament.spares", { names: listed(spares) })),
  ];
}
