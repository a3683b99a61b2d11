// A person as every screen shows them: a coloured disc with their initial.

import { make, styled } from "./dom.js";

const HUES = [4, 210, 275, 28, 172, 325, 235, 95];

/** @param {import("./frames.js").Person} person */
export function portrait({ player, initial }) {
  const element = styled(make("span", player < 0 ? "portrait computer" : "portrait", initial), {
    hue: HUES[Math.abs(player) % HUES.length],
  });
  element.dataset.player = String(player);
  element.setAttribute("aria-hidden", "true");
  return element;
}

/**
 * Where a person is on the screen that is up, if they are.
 * @param {number} player
 */
export function portraitOf(player) {
  return [...document.querySelectorAll(`#app [data-player="${player}"]`)].find((each) => each.clientWidth);
}
