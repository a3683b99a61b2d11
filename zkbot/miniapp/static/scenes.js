// The three great moments. None of them takes a tap or holds up the game.

import { face, suitSign } from "./cards.js";
import { byId, make, styled } from "./dom.js";
import { still } from "./motion.js";
import { chime } from "./sound.js";
import { buzz } from "./telegram.js";
import { word } from "./words.js";

export const SCENE = 2400;
const CONFETTI = 36;

/** @param {import("./frames.js").Scene} scene */
export function playScene({ kind, text }) {
  const parts =
    kind === "lesni"
      ? [...confetti(), make("b", "cheer", word("app-lesni")), make("bdi", "cry", text)]
      : [face(kind === "curse" ? "Kr" : "Kg"), make("p", "cry", text)];
  const scene = styled(make("div", `scene ${kind}`, ...parts), { scene: `${SCENE}ms` });
  // The kings keep to the table, and leave my hand in view.
  if (kind !== "lesni") styled(scene, { floor: `${byId("dock").offsetHeight}px` });
  byId("stage").querySelector(".scene")?.remove();
  byId("stage").append(scene);
  setTimeout(() => scene.remove(), SCENE);
  chime(kind);
  buzz(kind === "lesni" ? "success" : "heavy");
}

function confetti() {
  return Array.from({ length: still() ? 0 : CONFETTI }, (_, index) =>
    styled(suitSign("gggrba"[index % 6]), {
      x: `${((index + Math.random()) / CONFETTI) * 100 - 4}%`,
      wait: `${Math.random() * 800}ms`,
      spin: `${Math.random() * 720 - 360}deg`,
      size: `${22 + Math.random() * 22}px`,
    }),
  );
}
