// A fixture as a row that opens, and all that you can do about it.

/** @import { Markup } from "../draw/dom.js" */
/** @import { FixtureInfo } from "../network/protocol.js" */
/** @import { Tournament } from "../session/tournament.js" */
import { h } from "../draw/dom.js";
import { fixtureCard } from "../draw/fixture_card.js";
import { icon } from "../draw/icons.js";
import { button, iconButton } from "../draw/widgets.js";
import { send } from "../session/server_session.js";
import { change, state, withdrawToast } from "../session/state.js";
import {
  fixtureNumbered,
  fixturesOf,
  hasBegun,
  isJustLooking,
  liveAt,
  ownFixture,
  playsIn,
} from "../session/tournament.js";
import { dotted } from "../words/summary.js";
import { t } from "../words/texts.js";
import { fixtureName, stageName, teamName } from "../words/tournament.js";
import { closeDialog } from "./dialogs.js";
import { openResult } from "./fixture_result.js";
import { openSeatsFromAfar } from "./fixture_seats.js";
import { enterTable, offerToSwitch } from "./join_table.js";
import { openReplay } from "./replay.js";
import { arrange, askFirst, openTournamentDialog } from "./tournament_orders.js";

/** @type {(tournament: Tournament, fixture: FixtureInfo, note?: string) => Markup} */
export function fixtureRow(tournament, fixture, note) {
  const { table, matches, teams } = fixture;
  const opens = table || matches.length || (tournament.you.is_organiser && !teams.includes(null));
  const open = () => openFixture(fixture.fixture);
  // Its label has no score, or the gate would take each point for a new control.
  const over = Boolean(opens) && iconButton(fixtureName(tournament, fixture), icon("next"), open);
  return h("li", { key: fixture.fixture }, fixtureCard(tournament, fixture, { note, over }));
}

/** @type {(tournament: Tournament, team: number) => Markup} */
export const pathOf = (tournament, team) =>
  h(
    "ul",
    { class: "list" },
    fixturesOf(tournament, team).map((each) =>
      fixtureRow(tournament, each, stageName(tournament, each)),
    ),
  );

/** @param {number} number */
export function openFixture(number) {
  openTournamentDialog({
    title(now) {
      const fixture = fixtureNumbered(now, number);
      return fixture ? stageName(now, fixture) : "";
    },
    body(now) {
      const fixture = fixtureNumbered(now, number);
      return fixture && [fixtureCard(now, fixture), ...controls(now, fixture)];
    },
    holds: (now) => fixtureNumbered(now, number)?.teams.every((team) => team !== null),
  });
}

/** @type {(tournament: Tournament, fixture: FixtureInfo) => (Markup | false)[]} */
function controls(tournament, fixture) {
  const { table, winner, matches, real_cards } = fixture;
  const organises = tournament.you.is_organiser;
  const isNeeded =
    Boolean(state.place) && state.place?.table.table === ownFixture(tournament)?.table;
  const watch = () => goToTable("watch", table ?? "");
  const replays = (table ? [] : matches).map((match, index) =>
    button(dotted(t("replay.title"), matches.length > 1 && `${index + 1}`), () =>
      openReplay(match, 1),
    ),
  );
  return [
    table !== null &&
      (playsIn(tournament, fixture)
        ? goButton(fixture)
        : !isNeeded && button(t("tables.watch"), watch, { class: "primary" })),
    confirmButton(tournament, fixture),
    ...replays,
    organises &&
      button(t(winner === null ? "tournament.result" : "tournament.correct"), () =>
        openResult(tournament, fixture),
      ),
    deckButton(tournament, fixture),
    organises &&
      table !== null &&
      !real_cards &&
      button(t("web.seats"), () => openSeatsFromAfar(fixture)),
  ];
}

/** @type {(fixture: FixtureInfo) => Markup} */
export const goButton = ({ table }) =>
  button(t("tournament.go"), () => goToTable("join", table ?? ""), { class: "primary" });

/** @type {(type: "join" | "watch", table: string) => Promise<void>} */
async function goToTable(type, table) {
  const { place, tournament } = state;
  const isSeated = place && place.view.seat !== null;
  change({ replay: null });
  if (place?.table.table === table && (isSeated || type === "watch")) {
    closeDialog();
    return change({ tournamentOpen: false });
  }
  if (place && isSeated && !isJustLooking(tournament, place))
    return offerToSwitch(place, { type, table });
  // For your own match, the server takes you from the other table.
  if (place && type === "watch" && !(await send({ type: "leave" }))) return;
  await enterTable({ type, table });
  if (state.place?.table.table === table) change({ tournamentOpen: false });
  withdrawToast("left.left", "left.fixture");
}

/** @type {(tournament: Tournament, fixture: FixtureInfo) => Markup | false} */
export function deckButton(tournament, fixture) {
  const real_cards = !fixture.real_cards;
  const mayChoose = tournament.you.is_organiser || playsIn(tournament, fixture);
  if (!fixture.may_change_deck || !mayChoose) return false;
  const { score = [], series = [] } = liveAt(tournament, fixture) ?? {};
  const begun = hasBegun(tournament, fixture);
  const mayGiveUp = tournament.you.is_organiser || !Math.max(...score, ...series);
  if (begun && !(fixture.real_cards && mayGiveUp)) return false;
  const choose = () =>
    arrange({ type: "tournament_real_deck", ...about(tournament, fixture), real_cards });
  const question = t(real_cards ? "tournament.ask_real_deck" : "tournament.ask_dealt");
  const ask = () => askFirst(question, choose, (now) => hasBegun(now, fixture) === begun);
  const label = t(real_cards ? "tournament.real_deck" : "tournament.dealt");
  return button(label, real_cards || begun ? ask : choose);
}

/**
 * For those who lost with a real deck, and the organiser.
 * @type {(tournament: Tournament, fixture: FixtureInfo, label?: string) => Markup | false}
 */
export function confirmButton(tournament, fixture, label) {
  const { you } = tournament;
  const { to_confirm: winner = null, score = [], series = [] } = liveAt(tournament, fixture) ?? {};
  const lost = playsIn(tournament, fixture) && you.team !== winner;
  if (winner === null || !(lost || you.is_organiser)) return false;
  const names = teamName(tournament, winner);
  const side = fixture.teams.indexOf(winner);
  const result = Math.max(...series) > 1 ? series : score;
  const points = { first: result[side] ?? 0, second: result[1 - side] ?? 0 };
  const ask = () =>
    askFirst(
      t("web.tournament.ask_confirm", { names, ...points }),
      () => arrange({ type: "tournament_confirm", ...about(tournament, fixture) }),
      (now) => liveAt(now, fixture)?.score.join() === score.join(),
    );
  return button(label ?? t("tournament.confirm", { names }), ask, { class: "primary" });
}

/** @type {(tournament: Tournament, fixture: FixtureInfo) => {tournament: string, fixture: number}} */
const about = ({ tournament }, { fixture }) => ({ tournament, fixture });
