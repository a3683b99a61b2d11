// My side of the table: what is asked of me, and every way to answer.

import { keyFor, refuse, send } from "./asking.js";
import { byId, redraw } from "./dom.js";
import { firstPlayable, heldCard, showHand } from "./hand.js";
import { chime } from "./sound.js";
import { holdSteady } from "./steady.js";
import { buzz } from "./telegram.js";
import { chooseWish } from "./wishes.js";

/** @import { HeldCard, Hint, Key, Table } from "./frames.js" */

/** @type {Hint | null} */
let hinted = null;

/** @param {Table} table */
export function isMyTurn(table) {
  return table.hand !== null && table.turn === table.hand.seat && !table.paused;
}

/**
 * @param {Table} table
 * @returns {HTMLElement[]} The cards that are new in my hand.
 */
export function showDock(table) {
  const { hand } = table;
  byId("dock").classList.toggle("my-turn", isMyTurn(table));
  byId("hand").hidden = !hand || !table.seats[hand.seat].playing;
  byId("prompt").textContent = hand?.prompt ?? table.status;
  byId("lesson").textContent = hand?.lesson ?? "";
  byId("notes").textContent = [hand?.missed ?? [], table.notes].flat().join("\n");

  const urgent = table.offers.filter((each) => each.place === "main" || each.place === "asked");
  redraw(byId("decisions"), urgent, () => urgent.map(keyFor));
  const giveIn = hand?.give_in ?? null;
  offer(byId("give-in"), giveIn).textContent = giveIn?.label ?? "";
  offer(byId("hint"), hand?.hint ?? null).setAttribute("aria-label", hand?.hint?.label ?? "");
  const talon = byId("talon");
  talon.classList.toggle("inviting", Boolean(giveIn?.draws));
  talon.onclick = giveIn?.draws ? byId("give-in").onclick : null;

  hinted = null;
  return showHand(hand?.cards ?? [], isMyTurn(table), play);
}

/** @param {boolean} byKeyboard */
export function beginTurn(byKeyboard) {
  buzz("medium");
  chime("turn");
  const card = firstPlayable();
  // Not `scrollIntoView`, which would also move a page that holds this one in a frame.
  const x = parseFloat(card?.style.getPropertyValue("--x") ?? "");
  if (card) byId("hand").scrollTo({ left: x - byId("hand").clientWidth / 3 });
  if (byKeyboard) (card ?? byId("give-in")).focus({ preventScroll: true });
}

/** @param {Hint} hint */
export function pointAt(hint) {
  hinted = hint;
  (heldCard(hint.card ?? "") ?? byId("give-in")).classList.add("hinted");
}

/** @param {HeldCard} held */
function play(held) {
  if (held.tap) return send(held.tap);
  if (held.wishes) chooseWish(held, hinted?.card === held.card ? hinted.wish : null);
  else if (held.refusal) refuse(held.refusal);
  return false;
}

/** @type {(button: HTMLElement, offered: Key | null) => HTMLElement} */
function offer(button, offered) {
  button.hidden = !offered;
  button.className = `key ${offered?.style ?? ""}`;
  // Líznout can turn into Nechat si under the finger, and a double tap would throw a LESNÍ away.
  button.onclick = offered && (() => send(offered.tap) && holdSteady());
  return button;
}
