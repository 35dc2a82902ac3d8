// A tournament's menu, with the organiser's ways to give it up.

/** @import { Tournament } from "../../session/tournament.js" */
import { h } from "../../draw/dom.js";
import { button } from "../../draw/widgets.js";
import { actionsOf } from "../../session/place.js";
import { t } from "../../words/texts.js";
import { formatText, tournamentName } from "../../words/tournament.js";
import { openHistory } from "../history/history.js";
import { shareButton } from "../history/share.js";
import { openHelp } from "../home/help.js";
import { bigScreenLink, openInvitation } from "../home/invitation.js";
import { languageButton, screenOnButton, switchButton } from "../table/table_menu.js";
import { tournamentActionButtons } from "./actions.js";
import { openTournamentDialog } from "./orders.js";

export const openTournamentMenu = () =>
  openTournamentDialog({ title: tournamentName, body: menu, holds: () => true });

/** @param {Tournament} now */
function menu(now) {
  const { tournament, phase } = now;
  const query = `tournament=${tournament}`;
  const isOn = phase !== "finished";
  return [
    h("p", { class: "quiet" }, formatText(now)),
    h(
      "div",
      { class: "row" },
      isOn && button(t("invite.title"), () => openInvitation(query)),
      button(t("rules.title"), openHelp),
      button(t("history.title"), openHistory),
    ),
    h(
      "div",
      { class: "row" },
      shareButton(tournament),
      button(t("web.tournament.print"), () => print()),
    ),
    h("div", { class: "row" }, switchButton("bell", "web.sound"), languageButton()),
    screenOnButton(),
    h("div", { class: "links" }, bigScreenLink(query)),
    tournamentActionButtons(actionsOf(now, "main")),
  ];
}
