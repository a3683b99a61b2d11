// The table's pace and rules. Whoever may change them does it here.

import { send } from "./asking.js";
import { make, tab } from "./dom.js";
import { openSheet } from "./sheet.js";

/** @param {import("./frames.js").Setup} setup */
export function showSetup({ title, note, groups }) {
  const sections = groups.map(({ name, text, choices }) => {
    const keys = choices.map(({ label, chosen, tap }) => tab(label, chosen, () => chosen || send(tap)));
    return make("section", "setting", name && make("h3", "", name), make("div", "keys", ...keys), make("p", "", text));
  });
  openSheet("setup", make("span", "", title, note && make("small", "", note)), ...sections);
}
