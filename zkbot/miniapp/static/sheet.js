// The one sheet that slides over the table. Escape, Telegram's back button or a tap beside it closes it.

import { byId } from "./dom.js";
import { holdSteady } from "./steady.js";
import { showBack } from "./telegram.js";

/**
 * @typedef {"wish" | "rules" | "standings" | "replay" | "result" | "moves" | "menu" | "setup" | "question"
 *   | "reactions"} Kind
 */

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
const call = byId("sheet-call");
const notices = byId("notices");
let showing = new AbortController();

/**
 * @param {Kind} kind
 * @param {string | Node} title
 * @param {...Node} content
 * @returns {AbortSignal} Aborted when this content is closed or replaced.
 */
export function openSheet(kind, title, ...content) {
  const [redrawn, focused] = [openKind() === kind, document.activeElement?.textContent];
  showing.abort();
  showing = new AbortController();
  sheet.dataset.kind = kind;
  byId("sheet-title").replaceChildren(title);
  byId("sheet-body").replaceChildren(...content);
  if (!sheet.open) {
    sheet.showModal();
    sheet.append(notices); // Nothing outside a modal dialog shows above it.
  }
  if (!redrawn) byId("sheet-body").scrollTop = 0;
  const again = redrawn && [...sheet.querySelectorAll("button")].find((each) => each.textContent === focused);
  if (again) again.focus({ preventScroll: true });
  else if (!sheet.contains(document.activeElement)) byId("sheet-close").focus({ preventScroll: true });
  showBack(true);
  return showing.signal;
}

export function closeSheet() {
  if (!sheet.open) return;
  sheet.close();
  tidy();
}

export function openKind() {
  return sheet.open ? sheet.dataset.kind : undefined;
}

/**
 * Shows a button back to the table, as a sheet must not cost its reader a deal or a turn.
 * @param {string | null} why
 */
export function callBack(why) {
  call.hidden = !why;
  call.textContent = why;
}

function tidy() {
  if (sheet.open || notices.parentElement !== sheet) return;
  showing.abort();
  byId("app").append(notices);
  showBack(false);
}

/** Closes it so that a finger on its way does not land on the cards beneath. */
export function dismiss() {
  closeSheet();
  holdSteady();
}

sheet.addEventListener("close", tidy);
sheet.addEventListener("click", (event) => {
  // The second half of a double tap on an ober would land here.
  if (event.target === sheet && event.detail < 2) dismiss();
});
byId("sheet-close").onclick = call.onclick = dismiss;
