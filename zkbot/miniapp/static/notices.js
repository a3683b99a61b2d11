// Short words over the table, and those for a screen reader alone.

import { byId, make } from "./dom.js";

let fading = 0;

/** @param {string} text Empty to clear it. */
export function toast(text) {
  clearTimeout(fading);
  byId("toast").textContent = text;
  if (text) fading = setTimeout(() => toast(""), 2000 + 40 * text.length);
}

/** @param {string[]} sentences */
export function announce(sentences) {
  if (sentences.length) byId("spoken").replaceChildren(...sentences.map((each) => make("p", "", each)));
}
