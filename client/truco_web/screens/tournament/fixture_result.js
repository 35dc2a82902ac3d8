// The organiser enters or corrects a result, or gives a walkover.

/** @import { Markup } from "../../draw/dom.js" */
/** @import { FixtureInfo, ListedAction } from "../../network/protocol.js" */
/** @import { Tournament } from "../../session/tournament.js" */
import { h } from "../../draw/dom.js";
import { button, form, submitButton } from "../../draw/widgets.js";
import { change, toast } from "../../session/state.js";
import { fixtureNumbered } from "../../session/tournament.js";
import { said, t } from "../../words/texts.js";
import { teamName } from "../../words/tournament.js";
import { closeDialog } from "../dialogs.js";
import { openTournamentDialog, perform } from "./orders.js";

const SCORE_INPUT = { inputmode: "numeric", pattern: "[0-9]{1,2}", maxlength: 2, required: true };

/** @param {FixtureInfo} [fixture] */
const situation = (fixture) => JSON.stringify([fixture?.teams, fixture?.winner, fixture?.score]);

/** @type {(tournament: Tournament, fixture: FixtureInfo, actions: ListedAction[]) => void} */
export function openResult(tournament, fixture, actions) {
  const names = fixture.teams.map((team) => teamName(tournament, team));
  // The winner of a conceded match may have had the fewer points.
  const typed = (!fixture.ending && fixture.score?.map(String)) || ["", ""];
  const isSeries = fixture.best_of > 1;
  // A result that comes in meanwhile must not be overwritten unseen.
  const holds = (/** @type {Tournament} */ now) =>
    now.you.is_organiser && situation(fixtureNumbered(now, fixture.fixture)) === situation(fixture);

  /** @type {(name: string, side: number, score?: number[]) => unknown} */
  function enter(name, side, score) {
    const action = actions.filter((each) => each.name === name)[side];
    return action && perform(action, { score }, closeDialog);
  }

  function submit() {
    const [one = 0, other = 0] = typed.map(Number);
    if (one === other) toast("web.tournament.no_ties");
    else enter("result", one > other ? 0 : 1, [one, other]);
  }

  /** @type {(name: string, side: number) => Markup} */
  function scoreBox(name, side) {
    /** @param {Event} event */
    function oninput({ target }) {
      typed[side] = /** @type {HTMLInputElement} */ (target).value;
      change();
    }
    const input = h("input", { ...SCORE_INPUT, value: typed[side], oninput });
    return h("label", { class: "choice points" }, name, input);
  }

  openTournamentDialog({
    title: () => said(actions[0]?.group),
    body: () => [
      form(
        submit,
        h("p", { class: "quiet" }, t(isSeries ? "web.tournament.matches_won" : "setting.target")),
        names.map(scoreBox),
        submitButton(t("common.ok")),
      ),
      h("h3", {}, t("tournament.ending.walkover")),
      h(
        "div",
        { class: "ways-in" },
        names.map((name, side) => button(name, () => enter("walkover", side))),
      ),
    ],
    holds,
  });
}
