// Sends what the player asks for, and says so when it does not get through.

import { key } from "./dom.js";
import { link } from "./link.js";
import { toast } from "./notices.js";
import { buzz } from "./telegram.js";
import { word } from "./words.js";

/** @import { Key, Request, View } from "./frames.js" */

/** @type {{tap: string, wasOffered: boolean} | null} A tap that was on its way when the socket was lost. */
let inDoubt = null;

/**
 * @param {Request} request
 * @returns {boolean} Whether it was sent.
 */
export function ask(request) {
  const sent = link.ask(request);
  if (sent) buzz("light");
  else if (!link.live) refuse(word("app-not-sent"));
  return sent;
}

/** @param {string} tap */
export function send(tap) {
  return ask({ type: "tap", tap });
}

/** @param {Key} offered */
export function keyFor({ label, style, tap }) {
  const element = key(label, style, () => send(tap));
  element.dataset.act = tap.split(":")[0];
  return element;
}

/** @param {string} why */
export function refuse(why) {
  buzz("error");
  toast(why);
}

/**
 * @param {Request | null} unanswered
 * @param {View | null} view
 */
export function doubt(unanswered, view) {
  if (unanswered?.type === "tap") inDoubt = { tap: unanswered.tap, wasOffered: offers(view, unanswered.tap) };
}

/**
 * Reports a tap in doubt as lost, unless the first view after reconnecting shows that it was made.
 * @param {View} view
 */
export function settleDoubt(view) {
  if (!inDoubt) return;
  const timedOut = view.type === "table" && view.hand?.missed;
  if (!inDoubt.wasOffered || offers(view, inDoubt.tap) || timedOut) refuse(word("app-tap-lost"));
  inDoubt = null;
}

/** @type {(view: View | null, tap: string) => boolean} */
function offers(view, tap) {
  return JSON.stringify(view).includes(JSON.stringify(tap));
}
