// The one sheet that slides over the table. Escape, Telegram's back button or a tap beside it closes it.

import { byId } from "./dom.js";
import { showBack } from "./telegram.js";

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));

/**
 * @param {"wish" | "rules" | "standings" | "replay"} kind
 * @param {string | Node} title
 * @param {...Node} content
 */
export function openSheet(kind, title, ...content) {
  sheet.dataset.kind = kind;
  byId("sheet-title").replaceChildren(title);
  byId("sheet-body").replaceChildren(...content);
  if (!sheet.open) sheet.showModal();
  byId("sheet-body").scrollTop = 0;
  showBack(true);
}

export function closeSheet() {
  sheet.close();
}

export function openKind() {
  return sheet.open ? sheet.dataset.kind : undefined;
}

/**
 * A sheet hides the table, and must not cost its reader a turn.
 * @param {boolean} myTurn
 */
export function remindOfTurn(myTurn) {
  byId("sheet-turn").hidden = !myTurn;
}

sheet.addEventListener("close", () => showBack(sheet.open));
sheet.addEventListener("click", (event) => {
  // The second half of a double tap on an ober would land here.
  if (event.target === sheet && event.detail < 2) closeSheet();
});
byId("sheet-close").onclick = byId("sheet-turn").onclick = closeSheet;
