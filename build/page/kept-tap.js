// The live game takes over from the early picture, and plays the tap that was made on it.

import { post } from "./frames.js";
import { publishedNodes } from "./overlay.js";
import { haveKept } from "./picture-keeper.js";

/** @typedef {import("./picture-store.js").Control} Control */

/** @param {import("../templates/loading/picture-taps.js").Tap} tap */
function play({ control, x, y }) {
  const { id, name } = control;
  const isHit = (/** @type {Control} */ { box: [left, top, width, height] }) =>
    x >= left && x < left + width && y >= top && y < top + height;
  const isSame = (/** @type {Control & { disabled: boolean }} */ node) =>
    node.id === id && node.name === name && !node.disabled && isHit(node);
  if (!publishedNodes().some(isSame)) return;
  for (const phase of ["down", "up"]) post("finger", { phase, id: -1, x, y });
}

// Called with the first frame drawn and published, and the picture still up.
export function playKeptTap() {
  haveKept(Reflect.get(window, "earlyPicture").handOver(play));
}
