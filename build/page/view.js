// The size of the page, its safe area, and the canvas's pixels.

import { post } from "./frames.js";

const LEAST = { long: 480, short: 300 }; // a smaller frame shows the game scaled down
const MOST_PIXELS = 16_000_000; // Safari refuses a larger canvas
const canvas = document.getElementById("canvas");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let reported = "";

// CSS pixels to one of the game's: 1, but for a very small frame.
export let zoom = 1;

export function measure() {
  const box = canvas.getBoundingClientRect();
  const [width, height] = box.width >= 1 && box.height >= 1 ? [box.width, box.height] : [360, 640];
  zoom = Math.min(1, Math.max(width, height) / LEAST.long, Math.min(width, height) / LEAST.short);
  document.body.style.setProperty("--zoom", zoom);
  const safe = getComputedStyle(document.getElementById("safe-area"));
  const view = {
    width: width / zoom,
    height: height / zoom,
    ratio: Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height))) * zoom,
    insets: ["Top", "Right", "Bottom", "Left"].map((side) => parseFloat(safe[`padding${side}`]) / zoom),
    inView: !document.hidden,
    reducedMotion: stillness.matches,
  };
  reported = JSON.stringify(view);
  return view;
}

function report() {
  const before = reported;
  const view = measure();
  if (reported !== before) post("view", view);
}

function watchRatio() {
  const changed = () => (report(), watchRatio());
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

export function watchView() {
  addEventListener("resize", report);
  document.addEventListener("visibilitychange", report);
  stillness.addEventListener("change", report);
  new ResizeObserver(report).observe(document.getElementById("safe-area"));
  screen.orientation?.addEventListener("change", report); // a half turn moves the notch, at the same size
  canvas.addEventListener("contextrestored", () => post("repaint"));
  watchRatio();
}
