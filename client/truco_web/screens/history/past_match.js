// A finished match, as a row of a list.

/** @import { Child, Markup } from "../../draw/dom.js" */
/** @import { PastMatch } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { button } from "../../draw/widgets.js";
import { state } from "../../session/state.js";
import { dotted, rulesText, timeText } from "../../words/summary.js";
import { t } from "../../words/texts.js";
import { openReplay } from "./replay.js";
import { openReview } from "./review.js";

/** @typedef {(name: string) => Markup | string} DrawName */

/** @type {(past: PastMatch, drawName: DrawName) => Markup} */
export function pastMatchRow(past, drawName) {
  const teams = past.score.map((points, team) =>
    h(
      "p",
      {},
      h(
        team === past.winner && !past.annulled ? "strong" : "span",
        {},
        `${points} · `,
        side(past, team, drawName),
      ),
    ),
  );
  const name = past.conceded_by;
  const conceded = past.conceded && t(name ? "history.conceded_by" : "history.conceded", { name });
  const played = [...past.names, ...past.earlier.flat()].includes(state.name);
  const notes = dotted(
    timeText(past.ended),
    past.played_at && t("history.played_at", { host: past.played_at }),
    rulesText(past),
    past.annulled ? t("history.annulled") : conceded,
  );
  return h(
    "li",
    { class: "panel entry" },
    h("div", { class: "about" }, teams, h("small", { class: "quiet" }, notes)),
    !past.played_at &&
      h(
        "div",
        { class: "row" },
        button(t("replay.title"), () => openReplay(past.match, 1)),
        played &&
          !past.real_cards &&
          button(t("review.title"), () => openReview(past.match, past.teams)),
      ),
  );
}

/** @param {(Markup | string)[]} parts */
const withCommas = (parts) => parts.flatMap((part, index) => (index ? [", ", part] : [part]));

/** @type {(past: PastMatch, team: number, drawName: DrawName) => Child} */
function side({ names, earlier, teams, bots }, team, drawName) {
  const [opening, closing] = ` (${t("history.earlier", { names: "\n" })})`.split("\n");
  const sitters = names.flatMap((name, seat) => {
    if (teams[seat] !== team || !name) return [];
    const before = withCommas((earlier[seat] ?? []).map((each) => drawName(each)));
    return [
      h(
        "span",
        {},
        bots.includes(seat) ? name : drawName(name),
        before.length > 0 && [opening, before, closing],
      ),
    ];
  });
  return sitters.length ? withCommas(sitters) : t("sheet.unnamed");
}
