// All that I may do at the table: in the menu, at a person's seat, or at a free chair.

import { ask, send } from "./asking.js";
import { key, make } from "./dom.js";
import { openMoves } from "./moves.js";
import { dismiss, openKind, openSheet } from "./sheet.js";
import { muted, toggleMute } from "./sound.js";
import { holdSteady } from "./steady.js";
import { word } from "./words.js";

/** @import { Offer, View } from "./frames.js" */

const LISTS = { chair: "app-add-computer", opponents: "button-other-opponents", unseat: "button-unseat" };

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
  if (!changed || openKind() !== "menu") return;
  reopen();
  holdSteady();
}

export function openMenu() {
  reopen = openMenu;
  /** @type {(label: string, type: "result" | "setup" | "rules" | "standings") => HTMLElement} */
  const leadsTo = (label, type) => key(word(label), null, () => ask({ type }));
  /** @type {(sign: string, place: keyof LISTS) => HTMLElement | false} */
  const unfolds = (sign, place) =>
    placed(place).length > 0 && key(`${sign} ${word(LISTS[place])}…`, null, () => openList(place));
  const moves = () => view.type === "table" && openMoves(view);
  const soundLabel = () => word(muted ? "app-sound-off" : "app-sound-on");
  const sound = key(soundLabel(), null, () => {
    toggleMute();
    sound.textContent = soundLabel();
  });
  const doing = list(placed("menu"));
  doing.prepend(...[unfolds("🤖", "chair"), unfolds("🤖", "opponents"), unfolds("🪑", "unseat")].filter((each) => !!each));
  const looking = make(
    "div",
    "list",
    view.type === "table" && view.previous && leadsTo("app-previous-result", "result"),
    view.type === "table" && !view.result && view.log.length > 0 && key(`📜 ${word("app-moves")}`, null, moves),
    leadsTo("button-set-up", "setup"),
    leadsTo("app-rules", "rules"),
    view.standings && leadsTo("app-standings", "standings"),
    sound,
  );
  openSheet("menu", word("app-menu"), looking, doing);
}

/** @type {(player: number, title: string) => void} */
export function openPerson(player, title) {
  reopen = () => openPerson(player, title);
  openSheet("menu", title, list(view.offers.filter((offer) => offer.about === player)));
}

/** @param {keyof LISTS} place */
export function openList(place) {
  reopen = () => openList(place);
  openSheet("menu", word(LISTS[place]), list(placed(place)));
  holdSteady();
}

/** @param {Offer["place"]} place */
function placed(place) {
  return view.offers.filter((offer) => offer.place === place);
}

/** @param {Offer[]} offers */
function list(offers) {
  return make("div", "list", ...offers.map(({ label, style, tap }) => key(label, style, () => send(tap) && dismiss())));
}
