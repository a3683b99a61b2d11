// Joins the socket to the screen.

import { showFace } from "./cards.js";
import { showRules } from "./crib.js";
import { isMyTurn, pointAt } from "./dock.js";
import { byId } from "./dom.js";
import { settleHand } from "./hand.js";
import { Link } from "./link.js";
import { toast } from "./notices.js";
import { showReplay } from "./replay.js";
import { showGate, showOffline, showView } from "./screen.js";
import { closeSheet } from "./sheet.js";
import { showStandings } from "./standings.js";
import { buzz, greet, guessLanguage, launch } from "./telegram.js";
import { speak } from "./words.js";

/** @import { Answer, Frame, Request, Table } from "./frames.js" */

// Only a turn that may run out has to be reported, and each report is a write.
const LINGERING = 5000;
let seenTimer = 0;

const link = new Link({
  signIn: launch,
  received,
  lost() {
    settleHand();
    showOffline();
  },
  ended(why) {
    showGate(why, why === "app-closed" || why === "app-replaced" ? start : null);
  },
});

function start() {
  showGate("app-signing-in");
  link.connect();
}

/** @param {Request} request */
function ask(request) {
  const sent = link.ask(request);
  if (sent) buzz("light");
  return sent;
}

/** @param {Frame} frame */
function received(frame) {
  switch (frame.type) {
    case "lobby":
      return showView(frame, ask);
    case "table":
      showView(frame, ask);
      return reportTurn(frame);
    case "answer":
      return answered(frame);
    case "rules":
      return showRules(frame);
    case "standings":
      return showStandings(frame, ask);
    case "replay":
      return showReplay(frame);
  }
}

/** @param {Table} table */
function reportTurn(table) {
  clearTimeout(seenTimer);
  if (!isMyTurn(table)) return;
  const seen = { type: "seen", stamp: table.stamp, revision: table.hand?.revision };
  seenTimer = setTimeout(() => document.hidden || link.tell(seen), LINGERING);
}

/** @param {Answer} answer */
function answered({ text, refused, hint }) {
  settleHand();
  toast(text ?? "");
  if (refused) buzz("error");
  if (hint) pointAt(hint);
}

speak(guessLanguage());
for (const card of byId("gate").querySelectorAll("span")) showFace(card, card.dataset.card ?? "");
greet({ back: closeSheet, activated: () => link.wake() });
byId("ask-rules").onclick = () => ask({ type: "rules" });
byId("ask-standings").onclick = () => ask({ type: "standings" });
addEventListener("online", () => link.wake());
document.addEventListener("visibilitychange", () => document.hidden || link.wake());
start();
