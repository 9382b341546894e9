// Which swipes over an embedded game are its own, and which scroll the page around it. A browser decides
// as the finger lands, so page.css is told beforehand, by data-swipes: "none", "cards" or "all".

/** @typedef {{ pile: string, box: [number, number, number, number] }} Node */

const SHEET_FOOT = 20; // a sheet that is too long to fit is cut off this far above the screen's foot
const longScreens = new Set(); // remembered, since one that is scrolled to its end looks like one that fits
let playing = false;
let scrolls = false;

function show() {
  if (parent === window) return;
  const inPlay = scrolls ? "all" : "cards";
  document.documentElement.dataset.swipes = playing ? inPlay : "none";
}

// The player has pressed something, and not just swiped past.
export function beginPlay() {
  playing = true;
  show();
}

/**
 * @param {string} title
 * @param {Node[]} nodes all that is on the screen
 * @param {boolean} canGoBack false at the main menu
 */
export function followScreen(title, nodes, canGoBack) {
  const screen = `${title} ${innerWidth} ${innerHeight}`;
  const isPageOrSheet = canGoBack && !nodes.some(({ pile }) => pile);
  const runsOver = nodes.some(({ box: [, top, , height] }) => top + height > innerHeight - SHEET_FOOT);
  if (runsOver && isPageOrSheet) longScreens.add(screen);
  scrolls = isPageOrSheet && longScreens.has(screen);
  show();
}
