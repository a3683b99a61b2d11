// How a round came out: the places, the hands behind the points, and the evening's score.

import { ask } from "./asking.js";
import { face } from "./cards.js";
import { byId, key, make, redraw } from "./dom.js";
import { portrait } from "./people.js";
import { dismiss, openSheet } from "./sheet.js";
import { word } from "./words.js";

/** @import { Placing, Recap, Result } from "./frames.js" */

const GLANCE = 4000;

/** @param {Result} result */
export function showResult(result) {
  redraw(byId("summary"), result, () => parts(result));
}

/**
 * Shows the last result over a later round.
 * @param {Result} result
 * @param {boolean} briefly Then it closes by itself, unless it is touched.
 */
export function openResult(result, briefly) {
  const body = make("div", "result", ...parts(result));
  const replay = make("div", "list", result.replay && key(word("app-replay"), null, () => ask({ type: "replay" })));
  const shown = openSheet("result", word("app-previous-result"), body, replay);
  if (!briefly) return;
  const timer = setTimeout(() => shown.aborted || dismiss(), GLANCE);
  addEventListener("pointerdown", () => clearTimeout(timer), { signal: shown });
}

/** @param {Recap} recap */
export function showRecap({ headline, rows, notes }) {
  byId("recap").replaceChildren(make("h3", "", headline), places(rows, word("app-tonight")), ...notes.map(note));
}

/** @param {Result} result */
function parts({ headline, card, match, rows, evening, notes }) {
  return [
    make("div", "banner", card ? face(card) : null, make("h2", "", headline)),
    match.length > 0 && make("div", "match", make("h3", "", match[0]), make("p", "", match.slice(1).join(" "))),
    places(rows, evening),
    ...notes.map(note),
  ];
}

/** @param {string} text */
function note(text) {
  return make("p", "note", text);
}

/** @type {(rows: Placing[], heading: string | null) => HTMLElement} */
function places(rows, heading) {
  return make("div", "places", heading && make("small", "", heading), make("ol", "", ...rows.map(place)));
}

/** @param {Placing} row */
function place(row) {
  return make(
    "li",
    row.me ? "me" : "",
    make("b", row.medal ? `place place-${row.place}` : "place", String(row.place)),
    portrait(row),
    make("div", "who", make("bdi", "", row.name), row.detail && make("small", "", row.detail)),
    make("div", "left-over", ...row.cards.map((card) => make("span", "", face(card)))),
    row.score !== null && make("b", "score", row.score),
  );
}
