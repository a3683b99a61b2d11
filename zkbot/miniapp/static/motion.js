// Movement. It only ever catches up with what is already on the page, so skipping it loses nothing.

import { back } from "./cards.js";
import { byId, styled } from "./dom.js";

export const FLIGHT = 380;
const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const still = () => reduced.matches;

/**
 * Brings a card to where it now lies.
 * @param {Element} card
 * @param {DOMRect} from
 */
export function flyIn(card, from, delay = 0) {
  if (still()) return;
  const to = card.getBoundingClientRect();
  const start = { translate: offset(to, from), scale: Math.min(1, from.height / to.height), rotate: "-20deg" };
  card.animate([{ ...start, opacity: 0 }, { opacity: 1, offset: 0.1 }, { translate: "0 0", scale: 1 }], {
    duration: FLIGHT,
    delay,
    easing: EASING,
    fill: "backwards",
  });
}

/**
 * Sends a face-down card across the table.
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
export function flyBack(from, to, delay = 0) {
  if (still()) return;
  const card = put(styled(back(), { card: `${from.width}px` }), from);
  const end = { translate: offset(from, to), scale: Math.min(1, to.height / from.height), rotate: "20deg" };
  const frames = [{ opacity: 1 }, { opacity: 1, offset: 0.9 }, { ...end, opacity: 0 }];
  card.style.opacity = "0";
  card.animate(frames, { duration: FLIGHT + 80, delay, easing: "ease-in-out" }).onfinish = () => card.remove();
}

/** @param {Element} element */
export function shake(element) {
  if (!still()) element.animate({ translate: ["0", "-5px", "5px", "-3px", "0"] }, 260);
}

/**
 * Puts an element on the stage above the table, centred on a place.
 * @param {HTMLElement} element
 * @param {DOMRect} at
 */
export function put(element, at) {
  const stage = byId("stage");
  const origin = stage.getBoundingClientRect();
  element.classList.add("placed");
  stage.append(element);
  return styled(element, {
    x: `${at.x + at.width / 2 - origin.x}px`,
    y: `${at.y + at.height / 2 - origin.y}px`,
  });
}

/**
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function offset(from, to) {
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  return `${x}px ${to.y + to.height / 2 - from.y - from.height / 2}px`;
}
