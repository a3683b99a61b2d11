// The players round the table in the order of play, with my own seat above my hand.

import { back, cardSign } from "./cards.js";
import { byId, make, redraw, styled } from "./dom.js";
import { openPerson } from "./menu.js";
import { sinceMyTurn } from "./moves.js";
import { portrait } from "./people.js";
import { word } from "./words.js";

/** @import { Line, Seat, Table } from "./frames.js" */

const MOST_BACKS = 5;
const seats = byId("seats");

/** @param {Table} table */
export function showSeats(table) {
  const count = table.seats.length;
  const mine = table.hand?.seat;
  const first = mine === undefined ? 0 : mine + 1;
  const shown = Array.from({ length: table.hand ? count - 1 : count }, (_, step) => (first + step) % count);
  const recent = sinceMyTurn(table).filter((line) => line.card || line.aside);
  redraw(seats, [shown, table.seats, table.turn, recent], () =>
    shown.map((number, index) => {
      const last = recent.filter((line) => line.seat === number).at(-1);
      const seat = make("li", "", seatOf(table, number, ...parts(table.seats[number])), lastMove(last));
      return styled(seat, { aside: ((2 * index + 1) / shown.length - 1) ** 2 });
    }),
  );
  redraw(byId("my-seat"), [mine, table.seats[mine ?? -1], table.turn], () => [
    mine !== undefined && seatOf(table, mine),
  ]);
}

/**
 * Where a seat's cards are. Mine are in my hand.
 * @param {number} seat
 */
export function placeOf(seat) {
  return seats.querySelector(`[data-seat="${seat}"] .portrait`) ?? byId("hand");
}

/** @type {(table: Table, number: number, ...more: (Node | false)[]) => HTMLElement} */
function seatOf(table, number, ...more) {
  const seat = table.seats[number];
  const tag = seat.mark ?? (seat.dealer ? word("app-dealer") : null);
  const element = make(
    "button",
    seat.playing ? "seat" : "seat gone",
    portrait(seat),
    tag && make("span", seat.mark ? "tag mark" : "tag", tag),
    ...more,
  );
  element.dataset.seat = String(number);
  element.setAttribute("aria-label", seat.label);
  if (number === table.turn) element.setAttribute("aria-current", "true");
  element.onclick = () => openPerson(seat.player, seat.label);
  return element;
}

/** @param {Seat} seat */
function parts({ cards, playing, name }) {
  const count = Math.min(cards, MOST_BACKS);
  const backs = Array.from({ length: count }, (_, index) => styled(back(), { offset: index - (count - 1) / 2 }));
  return [
    playing && make("span", "held", ...backs, make("b", cards > 1 ? "" : "few", String(cards))),
    make("bdi", "name", name),
  ];
}

/** @param {Line | undefined} line */
function lastMove(line) {
  const element = make("span", "last-move", ...(line?.card ? cardSign(line.card) : [line?.aside]));
  element.setAttribute("aria-hidden", "true");
  return element;
}
