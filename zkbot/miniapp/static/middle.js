// The middle of the table: the talon, the pile, what the pile asks, and the last moves.

import { face, wishSign } from "./cards.js";
import { byId, make, redraw, styled } from "./dom.js";

/** @import { Middle, Table } from "./frames.js" */

const PILE_DEPTH = 4;
const LOG_LINES = 3;
const pile = byId("pile");

/** @param {Table} table */
export function showMiddle(table) {
  const talon = byId("talon");
  talon.setAttribute("aria-label", table.talon_label);
  talon.classList.toggle("empty", !table.talon);
  byId("talon-count").textContent = String(table.talon);
  showPile(table);
  redraw(byId("demand"), [table.wish, table.owed], () => [demand(table)]);
  byId("situation").textContent = table.situation[1] ?? "";
  byId("table").classList.toggle("threat", table.owed !== null);
  byId("table").classList.toggle("paused", table.paused);
  const lines = table.log.slice(-LOG_LINES).map((line) => line.text);
  redraw(byId("log"), lines, () => lines.map((text) => make("li", "", text)));
}

/**
 * The wish on a beer mat, the cards owed on a star, or an ace's stop sign.
 * @param {Middle} middle
 */
export function demand({ wish, owed }) {
  if (owed !== null) return make("div", owed ? "token owed" : "token halt", owed ? `+${owed}` : "✋");
  return wish && make("div", "token mat", wishSign(wish));
}

/** @param {number} number A line of the log. */
export function playedAt(number) {
  return pile.querySelector(`[data-line="${number}"]`);
}

/**
 * The cards under the top are those that the log remembers, each at its own slant.
 * @param {Table} table
 */
function showPile(table) {
  const turned = Math.max(0, ...table.log.filter((line) => line.what === "recycles").map((line) => line.number));
  const played = table.log.filter((line) => line.card);
  const lying = played.filter((line) => line.number > turned || line === played.at(-1)).slice(-PILE_DEPTH);
  const sameRound = pile.dataset.stamp === String(table.stamp);
  pile.dataset.stamp = String(table.stamp);
  pile.setAttribute("aria-label", table.situation[0]);

  // What this page has already laid down stays, unless the pile has since been turned over.
  const old = /** @type {HTMLElement[]} */ ([...pile.children]);
  const newest = Number(old.at(-1)?.dataset.line ?? -1);
  if (!sameRound) pile.replaceChildren();
  for (const { card, number } of lying) {
    if (card && (!sameRound || number > newest)) pile.append(laid(card, number));
  }
  if (pile.lastElementChild?.getAttribute("data-card") !== table.top) {
    pile.append(laid(table.top, Math.max((table.log[0]?.number ?? 0) - 1, 0)));
  }
  [...pile.children].slice(0, -1).forEach((card, index, under) => {
    if (index <= under.length - PILE_DEPTH || Number(card.getAttribute("data-line")) < turned) card.remove();
  });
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
