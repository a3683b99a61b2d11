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

/** @param {Wish} wish */
export function wishSign({ value, sign }) {
  const column = SUITS.indexOf(value);
  const element = column < 0 ? make("span", "rank", sign) : styled(make("span", "suit"), { column });
  element.setAttribute("aria-hidden", "true");
  return element;
}
