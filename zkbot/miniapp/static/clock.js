// The turn's countdown. It runs from the server's time, as a phone's clock may be wrong.

import { byId, styled } from "./dom.js";
import { word } from "./words.js";

const HURRY = 10;
const HOUR = 3600;
const clock = byId("clock");
let ticking = 0;

/** @param {import("./frames.js").Table | null} table */
export function runClock(table) {
  clearInterval(ticking);
  clock.hidden = !table?.deadline;
  styled(byId("play"), { left: 1 });
  if (!table?.deadline) return;
  const ends = performance.now() / 1000 + table.deadline - table.now;
  const tick = () => {
    const left = Math.max(0, ends - performance.now() / 1000);
    clock.textContent = spelled(Math.ceil(left));
    clock.classList.toggle("hurry", left <= HURRY);
    styled(byId("play"), { left: Math.min(1, left / table.pace) });
  };
  tick();
  ticking = setInterval(tick, 500);
}

/** @param {number} seconds */
function spelled(seconds) {
  if (seconds >= HOUR) return `${Math.floor(seconds / HOUR)} ${word("app-hours")}`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
