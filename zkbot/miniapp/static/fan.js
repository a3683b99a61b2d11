// Where each card of a hand lies: one curved row while they fit, then several, then rows that scroll.

import { TALL } from "./cards.js";

const MARGIN = 14;
const LEAST_STEP = 27; // Of a card's width that stays in view: its index, and enough for a finger.
const ROW_STEP = 0.56; // Of a card's height.
const WIDEST = 104;
const NARROWEST = 50;

/**
 * @param {number} count
 * @param {number} width
 * @param {number} height The most that the hand may take.
 */
export function layOut(count, width, height) {
  const shown = height < 140 ? 0.72 : 1.09; // Of the front row. At half height its foot is off the screen.
  /** @param {number} rows */
  const plan = (rows) => {
    const lift = rows > 1 || shown < 1 ? 12 : 18;
    const depth = TALL * (shown + (rows - 1) * ROW_STEP);
    const across = Math.ceil(count / rows);
    const fitting = Math.max(NARROWEST, width - 2 * MARGIN - LEAST_STEP * (across - 1));
    const card = Math.min(WIDEST, width / 3.9, (height - lift) / depth, fitting);
    const room = (width - 2 * MARGIN - card) / Math.max(across - 1, 1);
    return { rows, card, across, room, lift, depth };
  };
  const plans = [1, 2, 3].map(plan).filter((each) => each.rows === 1 || each.card >= NARROWEST);
  const { rows, card, across, room, lift, depth } =
    plans.find((each) => each.room >= Math.max(LEAST_STEP - 0.5, each.card * 0.36)) ?? plans[plans.length - 1];

  const step = Math.min(Math.max(room, LEAST_STEP), card * 0.8);
  const span = Math.max(width, card + step * (across - 1) + 2 * MARGIN);
  const bend = rows === 1 && span <= width + 1 ? Math.min(2.4, 9 / across) : 0; // Degrees from card to card.
  const places = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / across);
    const offset = (index % across) - (Math.min(across, count - row * across) - 1) / 2;
    const turn = offset * bend;
    const sag = (offset * step * Math.sin((turn * Math.PI) / 180)) / 2;
    return { x: (span - card) / 2 + offset * step, y: lift + row * card * TALL * ROW_STEP + sag, turn };
  });
  return { card, lift, span, places, height: lift + card * depth };
}
