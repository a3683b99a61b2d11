// Before a deal: the table with its chairs, or the same chairs in a row under a result.

import { ask, keyFor, send } from "./asking.js";
import { byId, key, make, redraw } from "./dom.js";
import { openList, openPerson } from "./menu.js";
import { portrait } from "./people.js";
import { word } from "./words.js";

/** @import { Chair, Chairs, Lobby, View } from "./frames.js" */

/** @param {Lobby} lobby */
export function showLobby(lobby) {
  const { seated, free, join } = lobby.chairs;
  redraw(byId("chairs"), [lobby.chairs, lobby.offers], () => {
    const all = [...seated.map(taken), ...Array.from({ length: free }, () => freeChair(lobby, join))];
    // The nearest chair is mine, or the one that I would take.
    const mine = seated.findIndex((chair) => chair.me);
    const near = mine < 0 ? seated.length % all.length : mine;
    return [...all.slice(near), ...all.slice(0, near)].map((chair) => make("li", "", chair));
  });
  byId("set-up").textContent = `⚙️ ${lobby.setup.replace(" · ", "\n")}`;
  byId("set-up").onclick = () => ask({ type: "setup" });
  byId("lobby-notes").textContent = lobby.chairs.notes.join("\n");
}

/** @type {(view: View, chairs: Chairs) => void} */
export function showLineUp(view, { seated, free, join, notes }) {
  redraw(byId("line-up"), [seated, free, join, notes, view.offers], () => [
    seated.length + free > 0 && make("div", "chairs", make("h3", "", word("app-next-up")), ...seated.map(taken), free > 0 && freeChair(view, join)),
    notes.length > 0 && make("p", "note", notes.join(" ")),
  ]);
}

/**
 * The buttons at the foot of the lobby and the result.
 * @param {View} view
 */
export function showOnward(view) {
  const main = view.offers.filter((offer) => offer.place === "main");
  const replay = view.type === "table" && view.result?.replay;
  const solo = view.offers.some((offer) => offer.place === "opponents");
  redraw(byId("onward"), [main, replay, solo, view.language], () => [
    replay ? key(word("app-replay"), null, () => ask({ type: "replay" })) : null,
    solo && key(word("button-other-opponents"), null, () => openList("opponents")),
    ...main.map(keyFor),
  ]);
}

/** @param {Chair} chair */
function taken(chair) {
  const element = make(
    "button",
    chair.unsure ? "seat unsure" : "seat",
    portrait(chair),
    chair.dealer && make("span", "tag", word("app-dealer")),
    make("bdi", "name", chair.name),
    make("small", "", chair.detail),
  );
  element.setAttribute("aria-label", `${chair.name} · ${chair.detail}`);
  element.onclick = () => openPerson(chair.player, `${chair.name} · ${chair.detail}`);
  return element;
}

/**
 * A tap sits me down. Once I sit, it offers computers.
 * @type {(view: View, join: string | null) => HTMLElement}
 */
function freeChair(view, join) {
  const usable = Boolean(join) || view.offers.some((offer) => offer.place === "chair");
  const label = word(join ? "app-sit-here" : "app-free-chair");
  const element = make("button", "seat free", make("span", "portrait", usable && "+"), make("small", "", word(join ? "button-join" : "app-free")));
  element.setAttribute("aria-label", label);
  element.disabled = !usable;
  element.onclick = join ? () => send(join) : () => openList("chair");
  return element;
}
