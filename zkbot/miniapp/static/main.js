// Joins the socket to the screen.

import { ask, doubt, settleDoubt } from "./asking.js";
import { showRules } from "./crib.js";
import { isMyTurn, pointAt } from "./dock.js";
import { byId } from "./dom.js";
import { pointToGroup } from "./gate.js";
import { settleHand } from "./hand.js";
import { link } from "./link.js";
import { openMenu } from "./menu.js";
import { toast } from "./notices.js";
import { showConfirm, showWayToGroup } from "./questions.js";
import { showReaction } from "./reactions.js";
import { showReplay } from "./replay.js";
import { showRecap } from "./result.js";
import { leaveTable, showOffline, shown, showPrevious, showView } from "./screen.js";
import { showSetup } from "./setup.js";
import { closeSheet, openKind } from "./sheet.js";
import { showStandings } from "./standings.js";
import { buzz, greet, guessLanguage, inView, launch } from "./telegram.js";
import { speak } from "./words.js";

/** @import { Answer, Frame, ToGroup, View } from "./frames.js" */

// Only a turn that may run out has to be reported, and each report is a write.
const LINGERING = 5000;
let seenTimer = 0;
/** @type {ToGroup | null} */
let refusal = null;
let whoStopped = "";

function start() {
  leaveTable("app-signing-in");
  link.open({
    signIn: launch,
    received,
    lost(unanswered) {
      doubt(unanswered, shown);
      settleHand();
      showOffline();
    },
    ended(why) {
      leaveTable(why, why === "app-replaced" || why === "app-members-only" ? start : null);
      if (why === "app-members-only" && refusal) pointToGroup(refusal);
      if (whoStopped) byId("gate-text").textContent = whoStopped;
    },
  });
}

/** @type {(frame: Frame, first: boolean) => void} */
function received(frame, first) {
  switch (frame.type) {
    case "lobby":
    case "table":
      if (first && inView()) link.tell({ type: "here" });
      return viewed(frame);
    case "answer":
      return answered(frame);
    case "confirm":
      return showConfirm(frame);
    case "to-group":
      refusal = frame;
      return shown ? showWayToGroup(frame) : undefined;
    case "rules":
      return showRules(frame);
    case "setup":
      return showSetup(frame);
    case "standings":
      return showStandings(frame);
    case "result":
      return showPrevious(frame);
    case "replay":
      return showReplay(frame);
    case "reaction":
      return showReaction(frame);
    case "stopped":
      whoStopped = frame.text;
      return;
    case "recap":
      speak(frame.language);
      return showRecap(frame);
  }
}

/** @param {View} view */
function viewed(view) {
  if (view.setup !== shown?.setup) refreshSetup();
  showView(view);
  settleDoubt(view);
  clearTimeout(seenTimer);
  if (view.type !== "table" || !isMyTurn(view)) return;
  const seen = { type: "seen", stamp: view.stamp, revision: view.hand?.revision };
  seenTimer = setTimeout(() => inView() && link.tell(seen), LINGERING);
}

/** @param {Answer} answer */
function answered({ text, refused, hint }) {
  settleHand();
  toast(text ?? "");
  if (refused) buzz("error");
  if (hint) pointAt(hint);
  refreshSetup();
}

function refreshSetup() {
  if (openKind() === "setup") link.ask({ type: "setup" });
}

speak(guessLanguage());
greet({ back: closeSheet, returned: () => link.wake() });
byId("ask-rules").onclick = () => ask({ type: "rules" });
byId("ask-standings").onclick = () => ask({ type: "standings" });
for (const button of document.querySelectorAll(".menu")) button.addEventListener("click", openMenu);
addEventListener("online", () => link.wake());
// In a browser that is too old, signing in would take the player's hand out of the chat for nothing.
if (getComputedStyle(byId("too-old")).display === "none") start();
