// Events and chat, in the present language.

/** @import { ChatLine } from "../network/protocol.js" */
import { toldOf } from "../session/told.js";
import { said, t } from "./texts.js";

/** @param {object} event */
export const logLine = (event) => said(toldOf(event).line);

/** @param {object} event */
export const spoken = (event) => ("text" in event ? String(event.text) : said(toldOf(event).aloud));

/** @param {ChatLine} line */
export const chatText = ({ to, name, text }) =>
  t(to === "all" ? "chat.line" : "chat.team_line", { name, text });
