// The league's table: a line for each player, as in the chat.

import { key, make } from "./dom.js";
import { openKind, openSheet } from "./sheet.js";
import { word } from "./words.js";

/** @import { Request, Standing, Standings } from "./frames.js" */

/**
 * @param {Standings} board
 * @param {(request: Request) => boolean} ask
 */
export function showStandings(board, ask) {
  /** @param {{scope?: number, order?: string, page?: number}} change */
  const turn = (change) => () => ask({ type: "standings", scope: board.scope, order: board.order, ...change });
  const scopes = board.scopes.map(({ scope, label }) => tab(label, scope === board.scope, turn({ scope })));
  const orders = board.orders.map(({ order, label }) => tab(label, order === board.order, turn({ order })));
  const pager = [
    board.page > 0 && key(word("app-previous"), null, turn({ page: board.page - 1 })),
    board.page + 1 < board.pages && key(word("app-next"), null, turn({ page: board.page + 1 })),
  ];
  const dealing = board.rows.some((row) => row.cards);
  const turning = openKind() === "standings";
  const pressed = document.activeElement?.textContent;
  openSheet(
    "standings",
    board.title,
    make("div", "keys tabs", ...scopes),
    make("div", "keys tabs", ...(board.rows.length ? orders : [])),
    make("ol", "rows board", ...board.rows.map((row) => line(row, dealing))),
    make("div", "keys", ...pager),
    ...board.notes.map((note) => make("p", "note", note)),
  );
  // The button that was pressed has been drawn anew.
  const again = [...scopes, ...orders, ...pager].find((each) => each && each.isConnected && each.textContent === pressed);
  if (turning) (again || scopes[0]).focus({ preventScroll: true });
}

/**
 * @param {string} label
 * @param {boolean} chosen
 * @param {() => void} pressed
 */
function tab(label, chosen, pressed) {
  const button = key(label, chosen ? "primary" : null, pressed);
  button.setAttribute("aria-pressed", String(chosen));
  return button;
}

/**
 * @param {Standing} row
 * @param {boolean} dealing Whether there is a column of cards.
 */
function line(row, dealing) {
  return make(
    "li",
    "",
    make("b", row.medal ? `place place-${row.rank}` : "place", String(row.rank ?? "–")),
    make("div", "who", make("bdi", "", row.name), row.mark && make("small", "", row.mark)),
    make("div", "score", row.score),
    make("small", "played", row.rounds),
    dealing && make("small", "next", row.cards),
  );
}
