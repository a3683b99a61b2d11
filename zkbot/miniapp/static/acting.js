// Acts out the lines of the log that this page has not shown yet.

import { byId, make } from "./dom.js";
import { heldCard } from "./hand.js";
import { playedAt } from "./middle.js";
import { FLIGHT, flyBack, flyIn, put } from "./motion.js";
import { playScene } from "./scenes.js";
import { placeOf } from "./seats.js";
import { rustle } from "./sound.js";

/** @import { Line, Table } from "./frames.js" */

const MOST_LINES = 4; // After a gap, older moves are not worth the wait.
const MOST_CARDS = 8;
const NEXT_CARD = 90;
const ASIDE = 1500;

/** @param {Element} element */
const box = (element) => element.getBoundingClientRect();

/**
 * Call it before drawing `table`, while a card that I played still lies in my hand.
 * @param {Table | null} before
 * @param {Table} table
 * @returns {{lines: Line[], act: (drawn: HTMLElement[]) => void}}
 */
export function rehearse(before, table) {
  const sameRound = before?.stamp === table.stamp;
  const shown = sameRound ? (before.log.at(-1)?.number ?? 0) : 0;
  const lines = table.log.filter((line) => line.number > shown).slice(-MOST_LINES);
  const origins = lines.map((line) => {
    const mine = line.card && line.seat === table.hand?.seat && heldCard(line.card);
    return mine ? box(mine) : null;
  });

  /** @param {HTMLElement[]} drawn */
  function act(drawn) {
    const talon = box(byId("talon"));
    if (!sameRound && !lines.length) deal(table, talon);
    let delay = 0;
    let myDelay = 0;
    lines.forEach((line, index) => {
      const seat = box(placeOf(line.seat));
      const played = playedAt(line.number);
      if (line.card && played) flyIn(played, origins[index] ?? seat, delay);
      if (line.what === "recycles") scatter(box(byId("pile")), talon, 3, delay);
      if (line.seat !== table.hand?.seat) scatter(talon, seat, line.cards, delay);
      else if (line.cards) myDelay = delay;
      setTimeout(() => remark(line, seat), delay);
      delay += FLIGHT * 0.8;
    });
    drawn.forEach((card, index) => flyIn(card, talon, myDelay + Math.min(index, MOST_CARDS) * NEXT_CARD));
  }
  return { lines, act };
}

/**
 * @param {Table} table
 * @param {DOMRect} talon
 */
function deal(table, talon) {
  rustle("draw");
  table.seats.forEach(({ cards }, seat) => {
    if (seat !== table.hand?.seat) scatter(talon, box(placeOf(seat)), cards, seat * 30);
  });
}

/** @type {(from: DOMRect, to: DOMRect, cards: number, delay: number) => void} */
function scatter(from, to, cards, delay) {
  for (let card = 0; card < Math.min(cards, MOST_CARDS); card++) flyBack(from, to, delay + card * NEXT_CARD);
}

/**
 * @param {Line} line
 * @param {DOMRect} seat
 */
function remark(line, seat) {
  if (line.card || line.cards) rustle(line.card ? "card" : "draw");
  if (line.scene) playScene(line.scene);
  if (!line.aside) return;
  const aside = put(make("b", "aside", line.aside), seat);
  setTimeout(() => aside.remove(), ASIDE);
}
