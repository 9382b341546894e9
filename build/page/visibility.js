// Whether the player can see the game: its tab is shown, a page that embeds it has not scrolled it away,
// and no ad lies over it.

const SLIVER = 0.001; // of the game's area. A frame that only touches the screen's edge still "intersects".
const changes = new EventTarget();
const tell = () => changes.dispatchEvent(new Event("change"));
let onScreen = true;
let covered = false;

export const isInView = () => onScreen && !covered && !document.hidden;
export const isCovered = () => covered;

/** @param {boolean} byAnAd */
export function setCovered(byAnAd) {
  if (covered === byAnAd) return;
  covered = byAnAd;
  tell();
}

/** @param {() => void} listener */
export function onViewChange(listener) {
  changes.addEventListener("change", listener);
}

export function watchVisibility() {
  document.addEventListener("visibilitychange", tell);
  // A press that reaches the game shows that the ad has gone, even if it never said so.
  document.getElementById("overlay")?.addEventListener("pointerdown", () => setCovered(false));
  if (parent === window) return;
  // With no root, it measures against the top window, even from a frame of another origin.
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { intersectionRatio } of entries) onScreen = intersectionRatio >= SLIVER;
      tell();
    },
    { threshold: SLIVER },
  );
  observer.observe(document.documentElement);
}
