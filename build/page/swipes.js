// Which swipes over an embedded game are its own, and which scroll the page around it. A browser decides
// as the finger lands, so page.css is told beforehand, by data-swipes: "none", "cards" or "all".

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

/** @param {{ scrolls: boolean }[]} nodes all that is on the screen */
export function followScreen(nodes) {
  scrolls = nodes.some((node) => node.scrolls);
  show();
}
