// Time spent in view. Python does not run in a hidden tab, so the page stores the game's clock for it.

import { read, write } from "./storage.js";
import { isInView, onViewChange } from "./visibility.js";

let banked = 0;
let shownAt = document.hidden ? null : performance.now();
const running = new Map();

export const now = () => (banked + (shownAt === null ? 0 : performance.now() - shownAt)) / 1000;

export function today() {
  const time = new Date();
  return new Date(time - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const secondsToMidnight = () => (new Date().setHours(24, 0, 0, 0) - Date.now()) / 1000;

export function keepClock(key, id, seconds) {
  if (seconds === null) running.delete(key);
  else running.set(key, { id, zero: now() - seconds });
}

function stored(key) {
  try {
    return JSON.parse(read(key).text);
  } catch {
    return null;
  }
}

// Another tab may have replaced the game, finished it, or played it for longer.
function store(key, id, seconds) {
  if (stored(key.replace(/^clock-/, ""))?.id !== id) return;
  const before = stored(key);
  if (before?.id === id && before.seconds >= seconds) return;
  write(key, JSON.stringify({ id, seconds }));
}

function stop() {
  if (shownAt === null) return; // another tab may have played on since
  banked += performance.now() - shownAt;
  shownAt = null;
  for (const [key, { id, zero }] of running) store(key, id, now() - zero);
}

function follow() {
  if (!isInView()) stop();
  else shownAt ??= performance.now();
}

export function watchClock() {
  onViewChange(follow);
  addEventListener("pageshow", follow);
  addEventListener("pagehide", stop);
}
