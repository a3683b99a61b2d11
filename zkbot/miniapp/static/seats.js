// The other players, round the far side of the table in the order of play.

import { back } from "./cards.js";
import { byId, make, redraw, styled } from "./dom.js";

/** @import { Seat, Table } from "./frames.js" */

const MOST_BACKS = 7;
const seats = byId("seats");

/** @param {Table} table */
export function showSeats(table) {
  const count = table.seats.length;
  const first = table.hand ? table.hand.seat + 1 : 0;
  const shown = Array.from({ length: table.hand ? count - 1 : count }, (_, step) => (first + step) % count);
  styled(seats, { seats: shown.length });
  redraw(seats, [shown, table.seats, table.turn], () =>
    shown.map((number, index) => {
      const element = seatOf(table.seats[number], number === table.turn);
      element.dataset.seat = String(number);
      return styled(element, { aside: ((2 * index + 1) / shown.length - 1) ** 2 });
    }),
  );
}

/**
 * Where a seat's cards are. Mine are in my hand.
 * @param {number} seat
 */
export function placeOf(seat) {
  return seats.querySelector(`[data-seat="${seat}"] .held`) ?? byId("hand");
}

/**
 * @param {Seat} seat
 * @param {boolean} onTurn
 */
function seatOf(seat, onTurn) {
  const backs = Math.min(seat.cards, MOST_BACKS);
  const held = make(
    "div",
    "held",
    ...Array.from({ length: backs }, (_, index) => styled(back(), { offset: index - (backs - 1) / 2 })),
    !backs && make("span", "gap"),
    seat.playing && make("b", seat.cards > 1 ? "count" : "count few", String(seat.cards)),
    seat.mark && make("span", "mark", seat.mark),
  );
  const name = make("div", "name", make("bdi", "", seat.name));
  for (const part of [held, name]) part.setAttribute("aria-hidden", "true");
  const element = make("li", seat.playing ? "seat" : "seat gone", held, name, make("span", "unseen", seat.label));
  if (onTurn) element.setAttribute("aria-current", "true");
  return element;
}
