// The middle of the table: the talon, the pile, and what the pile asks.

import { face, wishSign } from "./cards.js";
import { byId, make, redraw, styled } from "./dom.js";

/** @import { Middle, Table } from "./frames.js" */

const PILE_DEPTH = 4;
const pile = byId("pile");

/** @param {Table} table */
export function showMiddle(table) {
  const talon = byId("talon");
  talon.setAttribute("aria-label", table.talon_label);
  talon.classList.toggle("empty", !table.talon);
  byId("talon-count").textContent = String(table.talon);
  showPile(table);
  redraw(byId("demand"), [table.wish, table.owed], () => [demand(table)]);
  byId("situation").textContent = table.asks ?? "";
  byId("table").classList.toggle("threat", table.owed !== null);
  byId("table").classList.toggle("paused", table.paused);
}

/**
 * The wish on a beer mat, the cards owed on a star, or an ace's stop sign.
 * @param {Middle} middle
 */
export function demand({ wish, owed }) {
  if (owed !== null) return make("div", owed ? "token owed" : "token halt", owed ? `+${owed}` : "✋");
  return wish && make("div", "token mat", wishSign(wish), make("small", "", wish.label));
}

/** @param {number} number A line of the log. */
export function playedAt(number) {
  return pile.querySelector(`[data-line="${number}"]`);
}

/**
 * The cards under the top are those that this page saw played, each at its own slant.
 * @param {Table} table
 */
function showPile(table) {
  const turned = Math.max(0, ...table.log.filter((line) => line.what === "recycles").map((line) => line.number));
  const sameRound = pile.dataset.stamp === String(table.stamp);
  pile.dataset.stamp = String(table.stamp);
  pile.setAttribute("aria-label", table.situation[0]);

  if (!sameRound) pile.replaceChildren();
  const newest = lineOf(pile.lastElementChild);
  for (const { card, number } of table.log) {
    if (card && number > newest) pile.append(laid(card, number));
  }
  if (pile.lastElementChild?.getAttribute("data-card") !== table.top) {
    pile.append(laid(table.top, Math.max((table.log[0]?.number ?? 0) - 1, 0)));
  }
  // What lay under the top when the pile was turned over is in the talon now.
  while (pile.children.length > PILE_DEPTH || (pile.children[1] && lineOf(pile.children[1]) < turned)) {
    pile.children[0].remove();
  }
}

/** @param {Element | null} card */
function lineOf(card) {
  return Number(card?.getAttribute("data-line") ?? 0);
}

/**
 * @param {string} card
 * @param {number} line
 */
function laid(card, line) {
  const element = styled(face(card), { turn: `${((line * 7 + 4) % 13) - 6}deg` });
  element.dataset.line = String(line);
  return element;
}
