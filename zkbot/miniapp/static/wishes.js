// The second tap of an ober or an unter.

import { send } from "./asking.js";
import { wishSign } from "./cards.js";
import { make } from "./dom.js";
import { toast } from "./notices.js";
import { closeSheet, openSheet } from "./sheet.js";

/** @import { HeldCard } from "./frames.js" */

/**
 * @param {HeldCard} held
 * @param {string | null} hinted The wish that a hint has named.
 */
export function chooseWish({ question = "", wishes = [] }, hinted) {
  const choices = wishes.map((wish) => {
    const button = make(
      "button",
      wish.held ? "choice have" : "choice",
      wishSign(wish),
      make("span", "", wish.label),
      make("small", "", wish.held),
    );
    button.dataset.wish = wish.value;
    button.classList.toggle("hinted", wish.value === hinted);
    button.onclick = () => send(wish.tap) && closeSheet();
    return button;
  });
  toast(""); // It would cover the choices.
  openSheet("wish", question, make("div", "choices", ...choices));
  (choices.find((each) => each.dataset.wish === hinted) ?? choices[0]).focus({ preventScroll: true });
}
