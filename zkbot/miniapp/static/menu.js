// All that I may do at the table: in the menu, at a person's seat, or at a free chair.

import { ask, send } from "./asking.js";
import { key, make } from "./dom.js";
import { openMoves } from "./moves.js";
import { dismiss, openKind, openSheet } from "./sheet.js";
import { muted, toggleMute } from "./sound.js";
import { word } from "./words.js";

/** @import { Offer, View } from "./frames.js" */

/** @type {View} */
let view;
let reopen = () => {};

/**
 * Keeps an open menu true to the newest view.
 * @param {View} newest
 */
export function followInMenu(newest) {
  const changed = JSON.stringify(newest.offers) !== JSON.stringify(view?.offers);
  view = newest;
  if (changed && openKind() === "menu") reopen();
}

export function openMenu() {
  reopen = openMenu;
  /** @type {(label: string, type: "result" | "setup" | "rules" | "standings") => HTMLElement} */
  const leadsTo = (label, type) => key(word(label), null, () => ask({ type }));
  const sound = key(word(muted ? "app-sound-off" : "app-sound-on"), null, () => {
    toggleMute();
    sound.textContent = word(muted ? "app-sound-off" : "app-sound-on");
  });
  const moves = () => view.type === "table" && openMoves(view);
  const sheets = [
    view.type === "table" && view.log.length > 0 && key(`📜 ${word("app-moves")}`, null, moves),
    view.type === "table" && view.previous && leadsTo("app-previous-result", "result"),
    leadsTo("button-set-up", "setup"),
    leadsTo("app-rules", "rules"),
    view.standings && leadsTo("app-standings", "standings"),
    placed("opponents").length > 0 && key(`🤖 ${word("button-other-opponents")}`, null, openOpponents),
  ];
  const offers = placed("menu", "chair");
  openSheet("menu", word("app-menu"), list(offers), make("div", "list", ...sheets, sound));
}

/** @type {(player: number, title: string) => void} */
export function openPerson(player, title) {
  reopen = () => openPerson(player, title);
  openSheet("menu", title, list(view.offers.filter((offer) => offer.about === player)));
}

export function openChair() {
  reopen = openChair;
  openSheet("menu", word("app-free-chair"), list(placed("chair")));
}

export function openOpponents() {
  reopen = openOpponents;
  openSheet("menu", word("button-other-opponents"), list(placed("opponents")));
}

/** @param {...Offer["place"]} places */
function placed(...places) {
  return view.offers.filter((offer) => places.includes(offer.place));
}

/** @param {Offer[]} offers */
function list(offers) {
  return make("div", "list", ...offers.map(({ label, style, tap }) => key(label, style, () => send(tap) && dismiss())));
}
