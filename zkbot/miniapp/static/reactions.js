// A few fixed reactions, which fly from their sender's seat to the table.

import { byId, key, make } from "./dom.js";
import { link } from "./link.js";
import { put, still } from "./motion.js";
import { announce } from "./notices.js";
import { portraitOf } from "./people.js";
import { dismiss, openSheet } from "./sheet.js";
import { chime } from "./sound.js";
import { word } from "./words.js";

const SHOWN = 2200;

/** @param {string[]} signs None for an onlooker. */
export function offerReactions(signs) {
  /** @param {string} sign */
  const choice = (sign) =>
    key(sign, null, () => {
      link.tell({ type: "react", sign });
      dismiss();
    });
  for (const button of document.querySelectorAll("button.react")) {
    if (!(button instanceof HTMLElement)) continue;
    button.hidden = !signs.length;
    button.onclick = () => openSheet("reactions", word("app-react"), make("div", "keys", ...signs.map(choice)));
  }
}

/** @param {import("./frames.js").Reaction} reaction */
export function showReaction({ player, name, sign }) {
  const app = byId("app").getBoundingClientRect();
  const from = (portraitOf(player) ?? byId("app")).getBoundingClientRect();
  // Halfway to the middle, so that it is clear whose it is and the pile stays in view.
  const [x, y] = [(app.x + app.width / 2 - from.x - from.width / 2) * 0.3, from.y < app.height / 2 ? 64 : -84];
  const element = put(make("span", "reaction", sign, make("bdi", "", name)), from);
  const landed = { transform: `translate(${x}px, ${y}px)` };
  element.style.transform = landed.transform;
  if (!still()) {
    const frames = [{ transform: "scale(0.3)" }, { ...landed, offset: 0.2, easing: "ease-out" }, { opacity: 1, offset: 0.85 }];
    element.animate([...frames, { opacity: 0 }], { duration: SHOWN, fill: "forwards" });
  }
  setTimeout(() => element.remove(), SHOWN);
  announce([`${name}: ${sign}`]);
  chime("reaction");
}
