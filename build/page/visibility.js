// Whether the player can see the game: its tab is shown, and a page that embeds it has not scrolled it away.

const SLIVER = 0.001; // of the game's area. A frame that only touches the screen's edge still "intersects".
const changes = new EventTarget();
let onScreen = true;

export const isInView = () => onScreen && !document.hidden;

/** @param {() => void} listener */
export function onViewChange(listener) {
  changes.addEventListener("change", listener);
}

export function watchVisibility() {
  const tell = () => changes.dispatchEvent(new Event("change"));
  document.addEventListener("visibilitychange", tell);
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
