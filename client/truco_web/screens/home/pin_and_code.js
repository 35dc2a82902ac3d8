// Asking for a PIN, or for a seat's code.

/** @import { Child } from "../../draw/dom.js" */
import { field, form, submitButton } from "../../draw/widgets.js";
import { CODE_DIGITS, PIN_PATTERN } from "../../network/protocol.js";
import { t } from "../../words/texts.js";
import { openDialog } from "../dialogs.js";

export const PIN_INPUT = { name: "pin", inputmode: "numeric", pattern: PIN_PATTERN, maxlength: 8 };

/** @type {(submit: (pin: string) => void, otherWay?: () => Child, title?: string) => void} */
export function askPin(submit, otherWay, title = "pin.ask") {
  openDialog({
    title: () => t(title),
    body: () =>
      form(
        (value) => submit(value("pin")),
        field(t("setting.pin"), { ...PIN_INPUT, required: true, title: t("web.pin_digits") }),
        submitButton(t("common.ok")),
        otherWay?.(),
      ),
  });
}

/** @type {(submit: (code: string) => void) => void} */
export function askCode(submit) {
  const input = { name: "code", inputmode: "numeric", required: true, minlength: CODE_DIGITS };
  openDialog({
    title: () => t("claim.have_code"),
    body: () =>
      form(
        (value) => submit(value("code").replace(/\D/g, "")),
        field(t("claim.code"), input),
        submitButton(t("common.ok")),
      ),
  });
}
