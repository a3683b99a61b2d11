// What needs a second tap: a confirmation, or the way to the group.

import { send } from "./asking.js";
import { key, make } from "./dom.js";
import { dismiss, openSheet } from "./sheet.js";
import { holdSteady } from "./steady.js";
import { goToGroup } from "./telegram.js";
import { word } from "./words.js";

/** @import { Confirm, ToGroup } from "./frames.js" */

/** @param {Confirm} confirm */
export function showConfirm({ question, yes }) {
  pose(question, "button-cancel", key(yes.label, "danger", () => send(yes.tap) && dismiss()));
}

/** @param {ToGroup} refusal */
export function showWayToGroup({ text, link }) {
  pose(text, "app-watch-on", key(word("app-to-group"), "primary", () => goToGroup(link)));
}

/** @type {(question: string, no: string, yes: HTMLElement) => void} */
function pose(question, no, yes) {
  const declining = key(word(no), null, dismiss);
  openSheet("question", question, make("div", "keys", declining, yes));
  declining.focus({ preventScroll: true });
  holdSteady();
}
