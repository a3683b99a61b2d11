// The second tap of an ober or an unter.

import { wishSign } from "./cards.js";
import { make } from "./dom.js";
import { closeSheet, openSheet } from "./sheet.js";

/** @import { HeldCard } from "./frames.js" */

/**
 * @param {HeldCard} held
 * @param {(tap: string) => boolean} send
 */
export function chooseWish({ question = "", wishes = [] }, send) {
  const choices = wishes.map((wish) => {
    const button = make(
      "button",
      wish.held ? "choice have" : "choice",
      wishSign(wish),
      make("span", "", wish.label),
      make("small", "", wish.held),
    );
    button.dataset.wish = wish.value;
    button.onclick = () => send(wish.tap) && closeSheet();
    return button;
  });
  openSheet("wish", question, make("div", "choices", ...choices));
  choices[0].focus({ preventScroll: true });
}
