// Between rounds: who is waiting for the deal, or how the last round came out.

import { face } from "./cards.js";
import { byId, key, make, redraw } from "./dom.js";
import { word } from "./words.js";

/** @import { Request, Summary } from "./frames.js" */

/**
 * @param {Summary} summary
 * @param {string | null} lastCard None in the lobby.
 * @param {(request: Request) => boolean} ask
 */
export function showBetween(summary, lastCard, ask) {
  const { headline, setup, match = [], rows, notes, deal, replay } = summary;
  redraw(byId("summary"), [headline, setup, match, rows, notes, lastCard], () => [
    make(
      "div",
      "banner",
      face(lastCard ?? "Kg"),
      make("div", "", make("h2", "", headline), setup && make("p", "", setup)),
    ),
    match.length > 0 && make("div", "match", make("h3", "", match[0]), make("p", "", match.slice(1).join(" "))),
    make(
      "ol",
      "rows",
      ...rows.map((row, index) =>
        make(
          "li",
          row.me ? "me" : "",
          make("b", lastCard ? `place place-${index + 1}` : "place", String(index + 1)),
          make("div", "who", make("bdi", "", row.name)),
          make("div", "score", row.detail),
        ),
      ),
    ),
    ...notes.map((note) => make("p", "", note)),
  ]);
  redraw(byId("onward"), [deal, replay], () => [
    replay ? key(word("app-replay"), null, () => ask({ type: "replay" })) : null,
    deal && key(deal.label, deal.style, () => ask({ type: "tap", tap: deal.tap })),
  ]);
}
