// Short words over the table, and those for a screen reader alone.

import { byId, make } from "./dom.js";
import { chime } from "./sound.js";

const MOST_NEWS = 3;
let fading = 0;

/** @param {string} text */
const timeToRead = (text) => 2500 + 45 * text.length;

/** @param {string} text Empty to clear it. */
export function toast(text) {
  clearTimeout(fading);
  byId("toast").textContent = text;
  if (text) fading = setTimeout(() => toast(""), timeToRead(text));
}

/** @param {string[]} sentences Who has come, gone or paused, and the like. */
export function tellNews(sentences) {
  const news = byId("news");
  for (const sentence of sentences) {
    const line = news.appendChild(make("p", "", sentence));
    setTimeout(() => line.remove(), timeToRead(sentence));
  }
  while (news.children.length > MOST_NEWS) news.children[0].remove();
  if (sentences.length) chime("news");
}

/** @param {string[]} sentences */
export function announce(sentences) {
  if (sentences.length) byId("spoken").replaceChildren(...sentences.map((each) => make("p", "", each)));
}
