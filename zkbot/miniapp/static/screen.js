// Which of the three screens is up, and what changes on it with each view.

import { rehearse } from "./acting.js";
import { showBetween } from "./between.js";
import { runClock } from "./clock.js";
import { beginTurn, isMyTurn, showDock } from "./dock.js";
import { byId } from "./dom.js";
import { showMiddle } from "./middle.js";
import { announce, toast } from "./notices.js";
import { SCENE } from "./scenes.js";
import { showSeats } from "./seats.js";
import { closeSheet, openKind, remindOfTurn } from "./sheet.js";
import { speak, word } from "./words.js";

/** @import { Lobby, Request, Summary, Table } from "./frames.js" */
/** @typedef {(request: Request) => boolean} Ask */

const app = byId("app");
const LAST_LOOK = 900; // At a round that ends with no LESNÍ.

/** @type {Table | Lobby | null} */
let shown = null;
let resultAt = 0;
let resultTimer = 0;
let byKeyboard = false;

addEventListener("keydown", () => (byKeyboard = true));
addEventListener("pointerdown", () => (byKeyboard = false));

/**
 * @param {string} message
 * @param {(() => void) | null} retry
 */
export function showGate(message, retry = null) {
  shown = null;
  clearTimeout(resultTimer);
  closeSheet();
  runClock(null);
  showOnline();
  app.dataset.screen = "gate";
  app.classList.toggle("waiting", message === "app-signing-in");
  byId("gate-text").textContent = word(message);
  byId("retry").hidden = !retry;
  byId("retry").onclick = retry;
}

export function showOffline() {
  if (!shown) return showGate("app-signing-in");
  if (openKind() === "wish") closeSheet();
  app.classList.add("offline");
  byId("offline").textContent = word("app-reconnecting");
}

function showOnline() {
  app.classList.remove("offline");
  byId("offline").textContent = "";
}

/**
 * @param {Table | Lobby} view
 * @param {Ask} ask
 */
export function showView(view, ask) {
  clearTimeout(resultTimer);
  speak(view.language);
  showOnline();
  byId("title").textContent = view.title;
  byId("ask-standings").hidden = !view.standings;
  remindOfTurn(view.type === "table" && isMyTurn(view));
  runClock(view.type === "table" ? view : null);
  if (openKind() === "wish" && choices(view) !== choices(shown)) closeSheet();
  if (view.type === "lobby") showSummary(view, null, ask);
  else showTable(view, ask);
  shown = view;
}

/**
 * @param {Table} table
 * @param {Ask} ask
 */
function showTable(table, ask) {
  const before = shown?.type === "table" ? shown : null;
  const { result } = table;
  const justEnded = result && before && !before.result;
  if (!result || justEnded) {
    const { lines, act } = rehearse(before, table);
    app.dataset.screen = "play";
    showSeats(table);
    showMiddle(table);
    const drawn = showDock(table, (tap) => ask({ type: "tap", tap }));
    if (shown && !document.hidden) act(drawn);

    const myMove = isMyTurn(table) && choices(table) !== choices(before);
    if (myMove) {
      toast("");
      beginTurn(byKeyboard);
    }
    const told = lines.flatMap(({ text, scene }) => (scene && scene.kind !== "lesni" ? [text, scene.text] : [text]));
    const prompt = byId("prompt").textContent ?? "";
    announce(myMove ? [...told, ...table.situation, prompt] : lines.length ? [...told, prompt] : []);
    const cheered = lines.some((line) => line.scene?.kind === "lesni");
    resultAt = performance.now() + (cheered ? SCENE - 300 : LAST_LOOK);
  }
  if (!result) return;
  const wait = shown ? resultAt - performance.now() : 0;
  if (wait > 0) resultTimer = setTimeout(() => showSummary(result, table.top, ask), wait);
  else showSummary(result, table.top, ask);
}

/**
 * @param {Summary} summary
 * @param {string | null} lastCard
 * @param {Ask} ask
 */
function showSummary(summary, lastCard, ask) {
  const arriving = app.dataset.screen !== "between";
  app.dataset.screen = "between";
  showBetween(summary, lastCard, ask);
  if (!arriving) return;
  announce([summary.headline]);
  if (byKeyboard) /** @type {HTMLElement | null} */ (byId("onward").lastElementChild)?.focus();
}

/**
 * Differs between two views if I have a new move to make, or none any more.
 * @param {Table | Lobby | null} view
 */
function choices(view) {
  return view?.type === "table" && isMyTurn(view) ? `${view.stamp}:${view.hand?.revision}` : null;
}
