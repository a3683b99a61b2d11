// The screen before the table, and after it: signing in, or why there is no table to show.

import { showFace } from "./cards.js";
import { byId } from "./dom.js";
import { closeApp, goToGroup } from "./telegram.js";
import { word } from "./words.js";

/**
 * @param {string} message
 * @param {(() => void) | null} retry
 */
export function showGate(message, retry) {
  const waiting = message === "app-signing-in";
  byId("gate").classList.toggle("waiting", waiting);
  byId("gate-text").textContent = word(message);
  byId("retry").hidden = !retry;
  byId("retry").onclick = retry;
  offerWayOut("app-close", closeApp).hidden = waiting;
}

/** @param {import("./frames.js").ToGroup} refusal */
export function pointToGroup({ text, link }) {
  byId("gate-text").textContent = text;
  offerWayOut("app-to-group", () => goToGroup(link));
}

/** @type {(label: string, leave: () => void) => HTMLElement} */
function offerWayOut(label, leave) {
  return Object.assign(byId("leave-app"), { textContent: word(label), onclick: leave });
}

for (const card of byId("gate").querySelectorAll("span")) showFace(card, card.dataset.card ?? "");
