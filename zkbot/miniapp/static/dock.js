// My side of the table: what is asked of me, and every way to answer.

import { byId, key, redraw } from "./dom.js";
import { firstPlayable, heldCard, showHand } from "./hand.js";
import { toast } from "./notices.js";
import { buzz } from "./telegram.js";
import { chooseWish } from "./wishes.js";

/** @import { HeldCard, Key, Table } from "./frames.js" */

const DOUBLE_TAP = 500;
let gaveInAt = -Infinity;

/** @param {Table} table */
export function isMyTurn(table) {
  return table.hand !== null && table.turn === table.hand.seat;
}

/**
 * @param {Table} table
 * @param {(tap: string) => boolean} send
 * @returns {HTMLElement[]} The cards that are new in my hand.
 */
export function showDock(table, send) {
  const { hand } = table;
  const dock = byId("dock");
  dock.classList.toggle("my-turn", isMyTurn(table) && !table.paused);
  byId("hand").hidden = !hand || !table.seats[hand.seat].playing;
  byId("prompt").textContent = hand?.prompt ?? table.status;
  byId("notes").textContent = hand?.lesson ?? table.notes.join("\n");

  const buttons = hand?.buttons ?? [];
  redraw(byId("decisions"), buttons, () =>
    buttons.map((each) => key(each.label, each.style ?? "primary", () => send(each.tap))),
  );
  const giveIn = hand?.give_in ?? null;
  // Líznout can turn into Nechat si under the finger, and a double tap would throw a LESNÍ away.
  /** @param {string} tap */
  const once = (tap) => {
    const sent = performance.now() - gaveInAt > DOUBLE_TAP && send(tap);
    if (sent) gaveInAt = performance.now();
    return sent;
  };
  offer(byId("give-in"), giveIn, once).textContent = giveIn?.label ?? "";
  offer(byId("hint"), hand?.hint ?? null, send).setAttribute("aria-label", hand?.hint?.label ?? "");
  const talon = byId("talon");
  talon.classList.toggle("inviting", Boolean(giveIn?.draws));
  talon.onclick = giveIn?.draws ? () => once(giveIn.tap) : null;

  return showHand(hand?.cards ?? [], isMyTurn(table), (held) => play(held, send));
}

/** @param {boolean} byKeyboard */
export function beginTurn(byKeyboard) {
  buzz("medium");
  const card = firstPlayable();
  // Not `scrollIntoView`, which would also move a page that holds this one in a frame.
  const x = parseFloat(card?.style.getPropertyValue("--x") ?? "");
  if (card) byId("hand").scrollTo({ left: x - byId("hand").clientWidth / 3 });
  if (byKeyboard) (card ?? byId("give-in")).focus({ preventScroll: true });
}

/** @param {string} hint */
export function pointAt(hint) {
  (heldCard(hint) ?? byId("give-in")).classList.add("hinted");
}

/**
 * @param {HeldCard} held
 * @param {(tap: string) => boolean} send
 */
function play(held, send) {
  if (held.tap) return send(held.tap);
  if (held.wishes) {
    chooseWish(held, send);
  } else if (held.refusal) {
    buzz("error");
    toast(held.refusal);
  }
  return false;
}

/**
 * @param {HTMLElement} button
 * @param {Key | null} offered
 * @param {(tap: string) => boolean} send
 */
function offer(button, offered, send) {
  button.hidden = !offered;
  button.className = `key ${offered?.style ?? ""}`;
  button.onclick = offered && (() => send(offered.tap));
  return button;
}
