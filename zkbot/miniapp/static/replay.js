// The round just finished, move by move, with every hand face up.

import { face } from "./cards.js";
import { key, make, styled } from "./dom.js";
import { demand } from "./middle.js";
import { flyIn } from "./motion.js";
import { openSheet } from "./sheet.js";
import { word } from "./words.js";

/** @import { Replay, Step } from "./frames.js" */

/** @param {Replay} replay */
export function showReplay({ title, names, steps }) {
  const last = steps.length - 1;
  const hands = make("ul", "open-hands");
  const top = make("div", "open-top");
  const told = make("p", "told");
  told.setAttribute("aria-live", "polite");
  const counter = make("small");
  const slider = Object.assign(make("input"), { type: "range", min: "0", max: String(last), value: "0" });
  slider.setAttribute("aria-label", title);

  /** @param {number} wanted */
  function go(wanted) {
    const at = Math.max(0, Math.min(wanted, last));
    const step = steps[at];
    const pile = face(step.top);
    slider.value = String(at);
    counter.textContent = `${at} / ${last} · ${step.talon_label}`;
    told.textContent = step.told.join(" · ");
    top.replaceChildren(pile, demand(step) ?? "");
    hands.replaceChildren(...names.map((name, seat) => openHand(name, seat, step, steps[at - 1])));
    if (at && steps[at - 1].top !== step.top) flyIn(pile, hands.children[step.mover].getBoundingClientRect());
  }

  /** @type {(sign: string, name: string, to: () => number) => HTMLElement} */
  const control = (sign, name, to) => {
    const button = key(sign, name === "app-next" ? "primary" : null, () => go(to()));
    button.setAttribute("aria-label", word(name));
    return button;
  };
  const controls = make(
    "div",
    "keys",
    control("«", "app-first", () => 0),
    control("‹", "app-previous", () => slider.valueAsNumber - 1),
    control("›", "app-next", () => slider.valueAsNumber + 1),
    control("»", "app-last", () => last),
  );
  slider.oninput = () => go(slider.valueAsNumber);
  const now = make("div", "open-middle", top, make("div", "", told, counter));
  openSheet("replay", title, now, hands, make("div", "controls", slider, controls));
  go(0);
  slider.focus({ preventScroll: true });
}

/**
 * @param {string} name
 * @param {number} seat
 * @param {Step} step
 * @param {Step | undefined} before
 */
function openHand(name, seat, step, before) {
  const held = [...(before ?? step).hands[seat]];
  const cards = step.hands[seat].map((card) => {
    const element = face(card);
    if (held.includes(card)) held.splice(held.indexOf(card), 1);
    else element.classList.add("drawn");
    return make("span", "", element);
  });
  const row = styled(make("div", "open-cards", ...cards), { cards: Math.max(cards.length - 1, 1) });
  return make("li", seat === step.mover ? "mover" : "", make("bdi", "", name), row);
}
