// What has happened since my last turn: on the felt as far as it fits, and in full one tap away.

import { back, face } from "./cards.js";
import { byId, make, redraw } from "./dom.js";
import { openKind, openSheet } from "./sheet.js";
import { word } from "./words.js";

/** @import { Table } from "./frames.js" */

const ON_THE_FELT = 4;

/**
 * The lines after my own last move. For an onlooker, about one lap of the table.
 * @param {Table} table
 */
export function sinceMyTurn({ log, hand, seats }) {
  const playing = hand && seats[hand.seat].playing;
  if (!playing) return log.slice(-seats.length);
  return log.slice(log.map((line) => line.chosen && line.seat === hand.seat).lastIndexOf(true) + 1);
}

/** @param {Table} table */
export function showMoves(table) {
  const recent = sinceMyTurn(table);
  const lines = table.log.slice(-ON_THE_FELT);
  redraw(byId("log"), [lines, recent.length], () =>
    lines.map((line) => make("span", recent.includes(line) ? "recent" : "", line.text)),
  );

  byId("log").onclick = () => openMoves(table);
  byId("log").toggleAttribute("disabled", !lines.length);
  if (openKind() === "moves") openMoves(table);
}

/** @param {Table} table */
export function openMoves(table) {
  const recent = sinceMyTurn(table);
  const rows = table.log.map((line) =>
    make("li", recent.includes(line) ? "recent" : "", line.card ? face(line.card) : line.cards ? back() : make("i"), line.text),
  );
  openSheet("moves", word("app-moves"), make("ol", "moves", ...rows.reverse()));
}
