// The organiser sees to a table's seats from anywhere, even in the middle of another match.

/** @import { FixtureInfo, ListedAction } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { liveAt } from "../../session/tournament.js";
import { dotted } from "../../words/summary.js";
import { said, t } from "../../words/texts.js";
import { levelChoice } from "../home/table_form.js";
import { tournamentActionButtons } from "./actions.js";
import { openDialogAbout } from "./orders.js";

/** @param {FixtureInfo} fixture */
export function openSeatsFromAfar(fixture) {
  /** @type {(name: string, actions: ListedAction[]) => import("../../draw/dom.js").Markup} */
  const row = (name, actions) =>
    h(
      "div",
      { class: "panel stack", role: "group", "aria-label": name },
      h("b", {}, dotted(name, said(actions[0]?.note))),
      h("div", { class: "row snug wrapping" }, tournamentActionButtons(actions)),
    );
  openDialogAbout(
    { fixture: fixture.fixture },
    {
      title: () => t("tournament.table", { number: fixture.number ?? "" }),
      body(_, all) {
        const actions = all.filter((each) => "table" in each.command && each.menu !== "request");
        return [
          fixture.players.map((name, seat) =>
            row(
              name,
              actions.filter((each) => each.seat === seat),
            ),
          ),
          tournamentActionButtons(actions.filter((each) => each.seat === undefined)),
          actions.some((each) => "level" in each.command) && levelChoice(),
        ];
      },
      holds: (now) => now.you.is_organiser && liveAt(now, fixture),
    },
  );
}
