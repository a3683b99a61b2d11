// The league's table.

import { key, make } from "./dom.js";
import { openKind, openSheet } from "./sheet.js";
import { word } from "./words.js";

/** @import { Request, Standings } from "./frames.js" */

/**
 * @param {Standings} board
 * @param {(request: Request) => boolean} ask
 */
export function showStandings(board, ask) {
  /** @type {(scope: number, page: number) => () => boolean} */
  const turnTo = (scope, page) => () => ask({ type: "standings", scope, page });
  const tabs = board.scopes.map(({ scope, label }) => {
    const tab = key(label, scope === board.scope ? "primary" : null, turnTo(scope, 0));
    tab.setAttribute("aria-pressed", String(scope === board.scope));
    return tab;
  });
  const rows = board.rows.map((row) =>
    make(
      "li",
      "",
      make("b", row.lesni ? `place place-${row.rank}` : "place", String(row.rank)),
      make("div", "who", make("bdi", "", row.name), make("small", "", row.details)),
      make("div", "score", `${row.lesni}× ${word("app-lesni")}`, make("small", "", `⭐ ${row.rating}`)),
    ),
  );
  const pager = make(
    "div",
    "keys",
    board.page > 0 && key(word("app-previous"), null, turnTo(board.scope, board.page - 1)),
    board.page + 1 < board.pages && key(word("app-next"), null, turnTo(board.scope, board.page + 1)),
  );
  const turning = openKind() === "standings";
  const notes = board.notes.map((note) => make("p", "note", note));
  openSheet("standings", board.title, make("div", "keys", ...tabs), make("ol", "rows", ...rows), pager, ...notes);
  if (turning) tabs.find((tab) => tab.classList.contains("primary"))?.focus();
}
