// Cards and suit signs, cut from the two pictures that sprites.py draws.

import { make, styled } from "./dom.js";
import { word } from "./words.js";

/** @import { Wish } from "./frames.js" */

const SUITS = ["g", "r", "b", "a"];
const RANKS = ["7", "8", "9", "10", "J", "Q", "K", "A"];

/** A card's height for each unit of its width. */
export const TALL = 1.55;

/**
 * @template {HTMLElement} E
 * @param {E} element
 * @param {string} name
 */
export function showFace(element, name) {
  element.dataset.card = name;
  return styled(element, { column: RANKS.indexOf(name.slice(0, -1)), row: SUITS.indexOf(name.slice(-1)) });
}

/** @param {string} name */
export function face(name) {
  const card = showFace(make("span", "card"), name);
  card.setAttribute("role", "img");
  card.setAttribute("aria-label", word(name));
  return card;
}

export function back() {
  return make("span", "card");
}

/**
 * A card in short: its suit's sign and its index.
 * @param {string} name
 */
export function cardSign(name) {
  const rank = name.slice(0, -1);
  return [suitSign(name.slice(-1)), { J: "Sp", Q: "Sv" }[rank] ?? rank];
}

/** @param {string} suit */
export function suitSign(suit) {
  return styled(make("span", "suit"), { column: SUITS.indexOf(suit) });
}

/**
 * A suit's sign, or a rank as a small card of all four suits, which no one takes for a count.
 * @param {Wish} wish
 */
export function wishSign({ value, sign }) {
  const element = SUITS.includes(value) ? suitSign(value) : make("span", "rank", make("b", "", sign), ...SUITS.map(suitSign));
  element.setAttribute("aria-hidden", "true");
  return element;
}
