// A fixture as a row that opens, and all that you can do about it.

/** @import { Markup } from "../../draw/dom.js" */
/** @import { FixtureInfo, ListedAction } from "../../network/protocol.js" */
/** @import { Tournament } from "../../session/tournament.js" */
import { h } from "../../draw/dom.js";
import { fixtureCard } from "../../draw/fixture_card.js";
import { icon } from "../../draw/icons.js";
import { button, iconButton } from "../../draw/widgets.js";
import { send } from "../../session/server_session.js";
import { change, state, withdrawToast } from "../../session/state.js";
import {
  fixtureNumbered,
  fixturesOf,
  isJustLooking,
  ownFixture,
  playsIn,
  teamNumbered,
} from "../../session/tournament.js";
import { dotted } from "../../words/summary.js";
import { said, t } from "../../words/texts.js";
import { fixtureName, stageName } from "../../words/tournament.js";
import { closeDialog } from "../dialogs.js";
import { openReplay } from "../history/replay.js";
import { enterTable, offerToSwitch } from "../home/join_table.js";
import { tournamentActionButtons } from "./actions.js";
import { openResult } from "./fixture_result.js";
import { openSeatsFromAfar } from "./fixture_seats.js";
import { openDialogAbout } from "./orders.js";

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
function openFixture(number) {
  openDialogAbout(
    { fixture: number },
    {
      title(now) {
        const fixture = fixtureNumbered(now, number);
        return fixture ? stageName(now, fixture) : "";
      },
      body(now, actions) {
        const fixture = fixtureNumbered(now, number);
        return fixture && [fixtureCard(now, fixture), ...controls(now, fixture, actions)];
      },
      holds: (now) => fixtureNumbered(now, number)?.teams.every((team) => team !== null),
    },
  );
}

/** @type {(tournament: Tournament, fixture: FixtureInfo, actions: ListedAction[]) => (Markup | false)[]} */
function controls(tournament, fixture, actions) {
  const { table, matches } = fixture;
  const results = actions.filter(({ command }) => command.type === "tournament_result");
  const isNeeded =
    Boolean(state.place) && state.place?.table.table === ownFixture(tournament)?.table;
  const teams = fixture.teams.map((each) => teamNumbered(tournament, each));
  const isHisToKeep =
    tournament.you.is_organiser && teams.every((e) => e?.no_device.length === e?.names.length);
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
        : !isNeeded &&
          button(t(isHisToKeep ? "tournament.keep_sheet" : "tables.watch"), watch, {
            class: "primary",
          })),
    ...replays,
    results.length > 0 &&
      button(said(results[0]?.group), () => openResult(tournament, fixture, results)),
    ...tournamentActionButtons(actions.filter((each) => !each.group && !("table" in each.command))),
    actions.some((each) => "table" in each.command) &&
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
