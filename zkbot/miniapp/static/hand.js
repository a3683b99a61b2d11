// My cards. Each keeps its element from frame to frame, so that it slides, and keeps the focus.

import { showFace } from "./cards.js";
import { byId, make, styled } from "./dom.js";
import { layOut } from "./fan.js";
import { shake } from "./motion.js";
import { word } from "./words.js";

/** @import { HeldCard } from "./frames.js" */

const LEAST_HEIGHT = 128; // Two rows of the smallest cards.
const hand = byId("hand");
const fan = byId("fan");

/** @type {Map<string, HTMLButtonElement>} By card and copy, as five players use two packs. */
let elements = new Map();

const inOrder = () => [...elements.values()];

/**
 * @param {HeldCard[]} cards
 * @param {boolean} onTurn
 * @param {(card: HeldCard) => boolean} tapped Returns whether the card is on its way.
 * @returns {HTMLElement[]} The cards that are new.
 */
export function showHand(cards, onTurn, tapped) {
  const before = elements;
  const hadFocus = fan.contains(document.activeElement);
  elements = new Map();
  for (const held of cards) {
    const id = elements.has(held.card) ? `${held.card} again` : held.card;
    const element = before.get(id) ?? showFace(make("button", "card"), held.card);
    elements.set(id, element);
    element.classList.remove("hinted");
    element.classList.toggle("playable", !held.refusal);
    element.setAttribute("aria-label", word(held.card));
    element.setAttribute("aria-disabled", String(Boolean(held.refusal)));
    element.replaceChildren(...(held.shouts ? [make("b", "shout", word("app-lesni"))] : []));
    element.onclick = () => {
      if (held.refusal) shake(element);
      if (tapped(held)) element.classList.add("sent");
    };
  }
  for (const [id, element] of before) if (!elements.has(id)) element.remove();
  inOrder().forEach((element, index) => {
    if (fan.children[index] !== element) fan.insertBefore(element, fan.children[index] ?? null);
  });
  hand.classList.toggle("on-turn", onTurn);
  arrange();

  const focused = inOrder().find((element) => element === document.activeElement);
  const entry = focused ?? firstPlayable() ?? inOrder()[0];
  stopAt(entry);
  if (hadFocus) entry?.focus({ preventScroll: true });
  return [...elements].filter(([id]) => !before.has(id)).map(([, element]) => element);
}

export function firstPlayable() {
  return inOrder().find((element) => element.classList.contains("playable"));
}

/** @param {string} card */
export function heldCard(card) {
  return elements.get(card);
}

export function settleHand() {
  for (const element of inOrder()) element.classList.remove("sent");
}

function arrange() {
  const { clientWidth, clientHeight } = byId("app");
  if (!clientHeight) return;
  const playable = inOrder().map((element) => element.classList.contains("playable"));
  const share = clientHeight * (elements.size > 8 ? 0.32 : 0.27);
  const layout = layOut(playable, clientWidth, Math.max(share, LEAST_HEIGHT));
  styled(fan, {
    card: `${layout.card}px`,
    raise: `${layout.raise}px`,
    span: `${layout.span}px`,
  });
  styled(document.body, { hand: `${layout.height}px` }); // What is said about a card appears just above it.
  hand.classList.toggle("scrolls", layout.span > clientWidth + 1);
  inOrder().forEach((element, index) => {
    const { x, y, turn } = layout.places[index];
    styled(element, { x: `${x}px`, y: `${y}px`, turn: `${turn}deg` });
  });
}

new ResizeObserver(arrange).observe(byId("app"));

fan.addEventListener("keydown", (event) => {
  const cards = inOrder();
  const at = cards.findIndex((element) => element === document.activeElement);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  cards.at(to % cards.length)?.focus();
});

fan.addEventListener("focusin", (event) => stopAt(event.target));

/**
 * The hand is one stop for Tab, however many cards it has.
 * @param {EventTarget | null} card
 */
function stopAt(card) {
  for (const element of inOrder()) element.tabIndex = element === card ? 0 : -1;
}
