// Which screen is up, and what changes on it with each view.

import { rehearse } from "./acting.js";
import { runClock } from "./clock.js";
import { beginTurn, isMyTurn, showDock } from "./dock.js";
import { byId } from "./dom.js";
import { showGate } from "./gate.js";
import { link } from "./link.js";
import { showLineUp, showLobby, showOnward } from "./lobby.js";
import { followInMenu } from "./menu.js";
import { showMiddle } from "./middle.js";
import { showMoves } from "./moves.js";
import { announce, tellNews, toast } from "./notices.js";
import { offerReactions } from "./reactions.js";
import { openResult, showResult } from "./result.js";
import { SCENE } from "./scenes.js";
import { showSeats } from "./seats.js";
import { callBack, closeSheet, openKind } from "./sheet.js";
import { chime } from "./sound.js";
import { holdSteady } from "./steady.js";
import { buzz, inView } from "./telegram.js";
import { speak, word } from "./words.js";

/** @import { Result, Table, View } from "./frames.js" */

const app = byId("app");
const LAST_LOOK = 900; // At a round that ends with no LESNÍ.
const TIME_TO_READ = 3000; // A result that was up for less is shown again over the next deal.

/** @type {View | null} */
export let shown = null;
let resultAt = 0;
let resultTimer = 0;
let resultOwed = false;
let dealtUnseen = false;

const byKeyboard = () => document.body.classList.contains("keyboard");
addEventListener("keydown", () => document.body.classList.add("keyboard"));
addEventListener("pointerdown", () => document.body.classList.remove("keyboard"));
// Whoever taps a button under the result, such as the deal, has seen enough of it.
byId("onward").addEventListener("click", () => (resultAt = -Infinity));

/**
 * @param {string} message
 * @param {(() => void) | null} retry
 */
export function leaveTable(message, retry = null) {
  shown = null;
  clearTimeout(resultTimer);
  closeSheet();
  runClock(null);
  showConnected(true);
  switchTo("gate");
  showGate(message, retry);
}

export function showOffline() {
  if (!shown) return leaveTable("app-signing-in");
  if (openKind() === "wish") closeSheet();
  runClock(null);
  showConnected(false);
}

/** @param {View} view */
export function showView(view) {
  const before = shown;
  shown = view;
  clearTimeout(resultTimer);
  speak(view.language);
  showConnected(true);
  byId("title").textContent = view.title;
  byId("ask-standings").hidden = !view.standings;
  runClock(view.type === "table" ? view : null);
  offerReactions(view.reactions);
  followInMenu(view);
  tellNews(view.news);
  if (openKind() === "wish" && choices(view) !== choices(before)) closeSheet();
  if (view.type === "table") {
    showTable(view, before);
  } else {
    switchTo("lobby");
    showLobby(view);
    showOnward(view);
  }
  dealtUnseen &&= Boolean(openKind() || resultOwed) && view.type === "table" && !view.result;
  callBack(choices(view) ? word("app-your-turn") : dealtUnseen ? word("app-dealt") : null);
}

/** @param {Result} result The last one, which the page has asked for. */
export function showPrevious(result) {
  openResult(result, resultOwed);
  resultOwed = false;
}

/** @type {(table: Table, before: View | null) => void} */
function showTable(table, before) {
  const earlier = before?.type === "table" ? before : null;
  const { result, chairs } = table;
  const justEnded = result && earlier && !earlier.result;
  if (!result && before && earlier?.stamp !== table.stamp) greetDeal(table, earlier);
  if (!result || justEnded) showPlay(table, earlier, before !== null);
  if (!result || !chairs) return;
  const show = () => {
    const arriving = switchTo("between");
    showResult(result);
    showLineUp(table, chairs);
    showOnward(table);
    if (!arriving) return;
    announce([result.headline]);
    if (byKeyboard()) /** @type {HTMLElement | null} */ (byId("onward").lastElementChild)?.focus();
  };
  if (!earlier) resultAt = performance.now();
  const wait = resultAt - performance.now();
  if (wait > 0) resultTimer = setTimeout(show, wait);
  else show();
}

/** @type {(table: Table, earlier: Table | null) => void} */
function greetDeal(table, earlier) {
  const unread = earlier && (!earlier.result || performance.now() < resultAt + TIME_TO_READ);
  resultOwed = Boolean(unread && table.previous && !openKind()) && link.ask({ type: "result" });
  dealtUnseen = true;
  if (openKind()) {
    buzz("medium");
    chime("news");
  }
  holdSteady();
}

/** @type {(table: Table, earlier: Table | null, watching: boolean) => void} */
function showPlay(table, earlier, watching) {
  const { lines, act } = rehearse(earlier, table);
  switchTo("play");
  showSeats(table);
  showMiddle(table);
  showMoves(table);
  const drawn = showDock(table);
  if (watching && inView()) act(drawn);

  const myMove = isMyTurn(table) && choices(table) !== choices(earlier);
  if (myMove) {
    toast("");
    beginTurn(byKeyboard());
  }
  const told = lines.flatMap(({ text, scene }) => (scene && scene.kind !== "lesni" ? [text, scene.text] : [text]));
  const prompt = byId("prompt").textContent ?? "";
  announce(myMove ? [...told, ...table.situation, prompt] : lines.length ? [...told, prompt] : []);
  const cheered = lines.some((line) => line.scene?.kind === "lesni");
  resultAt = performance.now() + (cheered ? SCENE - 300 : LAST_LOOK);
}

/**
 * @param {"gate" | "lobby" | "play" | "between"} screen
 * @returns {boolean} Whether another was up.
 */
function switchTo(screen) {
  const from = app.dataset.screen;
  app.dataset.screen = screen;
  if (from !== screen && from !== "gate") holdSteady();
  return from !== screen;
}

/** @param {boolean} connected */
function showConnected(connected) {
  document.body.classList.toggle("offline", !connected);
  byId("offline").textContent = connected ? "" : word("app-reconnecting");
}

/**
 * Differs between two views if I have a new move to make, or none any more.
 * @param {View | null} view
 */
function choices(view) {
  return view?.type === "table" && isMyTurn(view) ? `${view.stamp}:${view.hand?.revision}` : null;
}
