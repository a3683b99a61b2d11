// Where each card of a hand lies: one curved row while they fit, then several, then rows that scroll.

import { TALL } from "./cards.js";

const MARGIN = 12;
const FINGER = 45; // Of a card that can be played, this much is in view both ways.
const INDEX = 0.34; // Of any other card's width: enough to read its corner.
const WIDEST = 100;
const NARROWEST = 46;
const MOST_ROWS = 3;

/**
 * @param {boolean[]} playable For each card.
 * @param {number} width
 * @param {number} height The most that the hand should take.
 */
export function layOut(playable, width, height) {
  const room = width - 2 * MARGIN;
  const plans = Array.from({ length: MOST_ROWS }, (_, index) => plan(playable, index + 1, room, height));
  const possible = plans.filter((each) => each.rows.length === 1 || each.card >= NARROWEST);
  // One row is the tidiest, and is kept until its cards would be much smaller than those of two.
  const worth = (/** @type {typeof plans[0]} */ each) => each.card * 0.8 ** each.rows.length;
  const best = possible.reduce((one, other) => (worth(other) > worth(one) ? other : one));
  const { rows, lift, drop } = best.card >= NARROWEST ? best : possible[possible.length - 1];
  const card = Math.max(best.card, NARROWEST);

  const steps = rows.map((row) => stepsOf(row, card, room));
  const lengths = steps.map((row) => sum(row) + card);
  const span = Math.max(width, ...lengths.map((length) => length + 2 * MARGIN));
  const bend = rows.length === 1 && lift > 10 && span <= width + 1 ? 0.03 : 0; // Degrees for each pixel.
  const places = rows.flatMap((row, level) =>
    row.map((_, index) => {
      const x = (span - lengths[level]) / 2 + sum(steps[level].slice(0, index));
      const aside = x + card / 2 - span / 2;
      const turn = aside * bend;
      return { x, y: lift + level * drop + (aside * Math.sin((turn * Math.PI) / 180)) / 2, turn };
    }),
  );
  const raise = rows.length === 1 ? lift - 4 : 0;
  return { card, raise, span, places, height: lift + (rows.length - 1) * drop + card * TALL + (bend ? 14 : 6) };
}

/**
 * The largest cards that fit in so many rows.
 * @param {boolean[]} playable
 * @param {number} count
 * @param {number} room
 * @param {number} height
 */
function plan(playable, count, room, height) {
  const across = Math.max(Math.ceil(playable.length / count), 1);
  const rows = Array.from({ length: count }, (_, row) => playable.slice(row * across, (row + 1) * across));
  const roomy = height > 130;
  const lift = count > 1 ? 5 : roomy ? 20 : 10;
  const drop = FINGER + (roomy ? 5 : 0);
  const widths = rows.map((row) => {
    const covered = row.slice(0, -1);
    const fingers = covered.filter(Boolean).length;
    // Room for two is kept anyway, so that the cards keep their size from turn to turn.
    const kept = Math.min(Math.max(fingers, 2), covered.length);
    return (room - kept * FINGER) / (1 + (covered.length - kept) * INDEX);
  });
  const tallest = (height - lift - (count - 1) * drop - (count === 1 && roomy ? 14 : 6)) / TALL;
  const ceiling = count === 1 && !roomy ? 56 : WIDEST;
  return { rows, lift, drop, card: Math.min(ceiling, room / 3.6, tallest, ...widths) };
}

/**
 * How much shows of each card but the last. The playable ones get a finger's width first.
 * @type {(row: boolean[], card: number, room: number) => number[]}
 */
function stepsOf(row, card, room) {
  const covered = row.slice(0, -1);
  const even = Math.min((room - card) / covered.length, Math.max(card * 0.72, FINGER));
  if (even >= FINGER) return covered.map(() => even);
  const fingers = covered.filter(Boolean).length;
  const rest = Math.max((room - card - fingers * FINGER) / (covered.length - fingers || 1), card * INDEX);
  return covered.map((fits) => (fits ? FINGER : rest));
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}
