// Keeps the latest tap on the early picture, and marks what it will press.

import { pageWords } from "./language.js";

/**
 * @typedef {import("../../page/picture-store.js").Control} Control
 * @typedef {{ control: Control, x: number, y: number }} Tap
 */

const WOBBLE = 10; // as in pointers.js
/** @type {Tap | null} */
let keptTap = null;
/** @type {Tap | null} */
let press = null;
/** @type {((tap: Tap) => void) | null} */
let playTap = null;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Tap | null} tap */
function keepTap(tap) {
  keptTap = tap;
  byId("waking").textContent = pageWords(tap ? "tapKept" : "waking");
  byId("kept-tap").hidden = !tap;
  if (!tap) return;
  const { box, radius } = tap.control;
  const [left, top, width, height, borderRadius] = [...box, radius].map((length) => `${length}px`);
  Object.assign(byId("kept-tap").style, { left, top, width, height, borderRadius });
}

export function dropTap() {
  press = null;
  keepTap(null);
}

/**
 * Plays the tap that is kept, or one whose finger is still down.
 * @param {(tap: Tap) => void} play
 */
export function handTapTo(play) {
  if (press) playTap = play;
  else if (keptTap) play(keptTap);
}

/** @param {Control[]} controls the topmost last */
export function watchTaps(controls) {
  byId("picture").onpointerdown = ({ button, isPrimary, clientX: x, clientY: y }) => {
    if (button !== 0 || !isPrimary) return;
    const isHit = (/** @type {Control} */ { box: [left, top, width, height] }) =>
      x >= left && x < left + width && y >= top && y < top + height;
    const control = controls.filter(isHit).pop();
    if (control) press = { control, x, y };
    else dropTap();
  };
  addEventListener("pointercancel", () => {
    press = null;
  });
  addEventListener("pointerup", ({ clientX, clientY }) => {
    if (!press) return;
    const tap = Math.hypot(clientX - press.x, clientY - press.y) <= WOBBLE ? press : null;
    press = null;
    if (!playTap) keepTap(tap);
    else if (tap) playTap(tap);
  });
}
