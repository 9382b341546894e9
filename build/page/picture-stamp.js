// All that decides the game's first frame. A picture is the game only for as long as its stamp is current.

import { pageZoom, textScale } from "./text-size.js";

const RECORDS = "pocket-solitaire:";

export const release = () => document.documentElement.dataset.release ?? "";

export const recordKeys = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(RECORDS))
    .map((key) => key.slice(RECORDS.length));

/** @param {string} key */
export const recordText = (key) => localStorage.getItem(RECORDS + key);

/**
 * Throws if storage is blocked.
 * @param {boolean} isMenu only the menu shows the date, and the time of a game
 */
export function currentStamp(isMenu) {
  const safeArea = getComputedStyle(/** @type {Element} */ (document.getElementById("safe-area")));
  const view = [innerWidth, innerHeight, devicePixelRatio, safeArea.padding, pageZoom(), textScale()];
  const unseen = isMenu ? /^(replays-|cache$|sync$)/ : /^(replays-|cache$|sync$|clock-)/;
  const keys = recordKeys().filter((key) => !unseen.test(key));
  // The months of History are many and long, and each ends in its own checksum.
  const records = keys
    .sort()
    .map((key) => `${key}=${recordText(key)?.slice(key.startsWith("history-") ? -20 : 0)}`);
  const { lang } = document.documentElement;
  return [release(), lang, isMenu && new Date().toDateString(), ...view, digest(records.join("\n"))].join(
    "|",
  );
}

/**
 * Two FNV-like sums. The browser's own digests need HTTPS, and cannot answer at once.
 * @param {string} text
 */
function digest(text) {
  let one = 0x811c9dc5;
  let other = text.length;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    one = Math.imul(one ^ code, 0x01000193);
    other = Math.imul(other ^ code, 0x5bd1e995) ^ (other >>> 15);
  }
  return `${one} ${other}`;
}
