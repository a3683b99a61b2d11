// The league's table: a line for each player, as in the chat.

import { ask } from "./asking.js";
import { key, make, tab } from "./dom.js";
import { openSheet } from "./sheet.js";
import { word } from "./words.js";

/** @import { Standing, Standings } from "./frames.js" */

/** @param {Standings} board */
export function showStandings(board) {
  /** @param {{scope?: number, order?: string, page?: number}} change */
  const turn = (change) => () => ask({ type: "standings", scope: board.scope, order: board.order, ...change });
  const scopes = board.scopes.map(({ scope, label }) => tab(label, scope === board.scope, turn({ scope })));
  const orders = board.orders.map(({ order, label }) => tab(label, order === board.order, turn({ order })));
  const pager = [
    board.page > 0 && key(word("app-previous"), null, turn({ page: board.page - 1 })),
    board.page + 1 < board.pages && key(word("app-next"), null, turn({ page: board.page + 1 })),
  ];
  const notes = board.notes.map((note) => make("p", "note", note));
  openSheet(
    "standings",
    make("span", "", board.title, " ", make("small", "", board.extent || "\u00a0")),
    make("div", "keys tabs", ...scopes),
    make("div", "keys tabs", ...(board.rows.length ? orders : [])),
    ...(board.rows.length ? [table(board)] : []),
    make("div", "footing", make("div", "keys tabs", ...pager), ...notes),
  );
}

/** @param {Standings} board */
function table({ columns, rows }) {
  const head = make("tr", "", make("td"), ...columns.map((column) => make("th", "", column)));
  const body = make("tbody", "", ...rows.map((row) => line(row, columns.length - 1)));
  return make("table", "board", make("thead", "", head), body);
}

/**
 * @param {Standing} row
 * @param {number} figures How many of them have a column.
 */
function line(row, figures) {
  const name = make("th", "who", make("bdi", "", row.name), row.mark && make("small", "", row.mark));
  name.scope = "row";
  return make(
    "tr",
    row.me ? "me" : "",
    make("td", "", make("b", row.medal ? `place place-${row.rank}` : "place", String(row.rank ?? "–"))),
    name,
    ...[row.score, row.rounds, row.cards].slice(0, figures).map((figure) => make("td", "", String(figure ?? ""))),
  );
}
