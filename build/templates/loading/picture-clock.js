// Writes a running clock's digits into the early picture, from the clock's own record.

import { recordText } from "../../page/picture-stamp.js";

/** @param {number} seconds */
function clockWords(seconds) {
  const [minutes, rest] = [Math.floor(seconds / 60), Math.floor(seconds % 60)];
  const [first, ...others] = minutes < 60 ? [minutes, rest] : [Math.floor(minutes / 60), minutes % 60, rest];
  return [first, ...others.map((number) => String(number).padStart(2, "0"))].join(":");
}

/**
 * @param {string} key
 * @param {string} id
 */
function storedSeconds(key, id) {
  try {
    const record = JSON.parse(recordText(key) ?? "");
    return record.id === id && Number.isFinite(record.seconds) ? record.seconds : 0;
  } catch {
    return 0;
  }
}

/**
 * @param {string} key of the clock's record
 * @param {import("../../page/picture-store.js").Clock} clock
 * @param {HTMLImageElement} image in whose pixels the clock is measured
 */
export function writeClock(key, { id, seconds, right, baseline, size }, image) {
  const digits = /** @type {SVGTextElement} */ (document.querySelector("#picture text"));
  digits.ownerSVGElement?.setAttribute("viewBox", `0 0 ${image.naturalWidth} ${image.naturalHeight}`);
  for (const [name, value] of Object.entries({ x: right, y: baseline, "font-size": size })) {
    digits.setAttribute(name, String(value));
  }
  digits.textContent = clockWords(Math.max(seconds, storedSeconds(key, id)));
}
