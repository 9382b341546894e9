// The live game takes over from the early picture, and plays the tap that was made on it.

import { post } from "./frames.js";
import { publishedNodes } from "./overlay.js";
import { haveKept } from "./picture-keeper.js";

/** @typedef {import("./picture-store.js").Control} Control */

/** @param {import("../templates/loading/picture-taps.js").Tap} tap */
function play({ control, x, y }) {
  const { id, name, box } = control;
  const isSame = (/** @type {Control & { disabled: boolean }} */ node) =>
    node.id === id && node.name === name && !node.disabled && String(node.box) === String(box);
  if (!publishedNodes().some(isSame)) return;
  for (const phase of ["down", "up"]) post("finger", { phase, id: -1, x, y });
}

// Called with the first frame drawn and published, and the picture still up.
export function playKeptTap() {
  haveKept(Reflect.get(window, "earlyPicture").handOver(play));
}
