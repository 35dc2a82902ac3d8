// A tournament's menu, with the organiser's ways to give it up.

/** @import { Tournament } from "../session/tournament.js" */
import { h } from "../draw/dom.js";
import { button, field, form, submitButton } from "../draw/widgets.js";
import { MAX_NAME } from "../network/protocol.js";
import { t } from "../words/texts.js";
import { formatText, tournamentName } from "../words/tournament.js";
import { closeDialog } from "./dialogs.js";
import { openHelp } from "./help.js";
import { openHistory } from "./history.js";
import { bigScreenLink, openInvitation } from "./invitation.js";
import { languageButton, screenOnButton, switchButton } from "./table_menu.js";
import { arrange, askFirst, openTournamentDialog } from "./tournament_orders.js";

export const openTournamentMenu = () =>
  openTournamentDialog({ title: tournamentName, body: menu, holds: () => true });

/** @param {Tournament} now */
function menu(now) {
  const { tournament, phase, you } = now;
  const query = `tournament=${tournament}`;
  const isOn = phase !== "finished";
  const cancel = () =>
    askFirst(t("web.tournament.ask_cancel"), () =>
      arrange({ type: "tournament_cancel", tournament }),
    );
  return [
    h("p", { class: "quiet" }, formatText(now)),
    h(
      "div",
      { class: "row" },
      isOn && button(t("invite.title"), () => openInvitation(query)),
      button(t("rules.title"), openHelp),
      button(t("history.title"), openHistory),
    ),
    h("div", { class: "row" }, switchButton("bell", "web.sound"), languageButton()),
    screenOnButton(),
    h("div", { class: "links" }, bigScreenLink(query)),
    isOn &&
      you.is_organiser && [
        button(t("tournament.hand_controls"), openHandOver),
        button(t("tournament.cancel"), cancel, { class: "danger" }),
      ],
  ];
}

function openHandOver() {
  /** @type {(now: Tournament, name: string) => void} */
  const hand = ({ tournament }, name) =>
    askFirst(t("confirm.hand_controls", { name }), () =>
      arrange({ type: "tournament_hand_controls", tournament, name }, closeDialog),
    );
  /** @param {Tournament} now */
  function candidates({ teams, unpaired, spares, you }) {
    const inTeams = teams.flatMap(({ names, no_device, bots }) =>
      names.filter((name) => ![...no_device, ...bots].includes(name)),
    );
    return [...new Set([...inTeams, ...unpaired.flat(), ...spares])]
      .filter((name) => name !== you.name)
      .sort((one, other) => one.localeCompare(other));
  }
  const input = { name: "name", maxlength: MAX_NAME, required: true, spellcheck: "false" };
  openTournamentDialog({
    title: () => t("tournament.hand_controls"),
    body: (now) => [
      h(
        "div",
        { class: "known" },
        candidates(now).map((name) => button(name, () => hand(now, name))),
      ),
      form(
        (value) => value("name") && hand(now, value("name")),
        field(t("web.tournament.a_watcher"), input),
        submitButton(t("common.ok")),
      ),
    ],
    holds: (now) => now.you.is_organiser,
  });
}
