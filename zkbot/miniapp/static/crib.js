// The special cards at a glance, then the table's rules in full.

import { face } from "./cards.js";
import { make } from "./dom.js";
import { openSheet } from "./sheet.js";

/** @param {import("./frames.js").Rules} rules */
export function showRules(rules) {
  const crib = rules.crib.map(({ cards, name, text }) =>
    make("li", "", make("div", "shown", ...cards.map(face)), make("div", "", make("h3", "", name), text)),
  );
  const sections = rules.sections.map((lines) =>
    make("section", "prose", ...lines.map((line, index) => make(index || lines.length < 3 ? "p" : "h3", "", line))),
  );
  openSheet("rules", rules.title, make("ul", "crib", ...crib), ...sections);
}
