// Asks for the score that a match starts from.

/** @import { ListedAction } from "../../network/protocol.js" */
import { field, form, submitButton } from "../../draw/widgets.js";
import { send } from "../../session/server_session.js";
import { state } from "../../session/state.js";
import { said, t } from "../../words/texts.js";
import { closeDialog, openDialog } from "../dialogs.js";
import { commandOf, isStillListed } from "./order_sender.js";

/** @param {ListedAction} action */
export function askScore(action) {
  if (!state.place) return;
  const { seats, teams, target } = state.place.table;
  const sides = [...new Set(teams)];
  /** @param {number} team */
  const namesOf = (team) =>
    seats.flatMap((each, seat) => (each && teams[seat] === team ? [each.name] : [])).join(", ");
  const input = { type: "number", inputmode: "numeric", min: 0, max: target - 1, placeholder: 0 };
  openDialog({
    title: () => said(action.label),
    body: () =>
      form(
        async (value) => {
          const score = sides.map((team) => Number(value(`team${team}`)));
          if (await send(commandOf(action, { score }))) closeDialog();
        },
        sides.map((team) =>
          field(namesOf(team) || `#${team + 1}`, { ...input, name: `team${team}` }),
        ),
        submitButton(t("lobby.start")),
      ),
    isValid: isStillListed(action),
  });
}
