// What waits for Python's next frame, and when that frame is due.

const SAME_MOMENT = 30; // ms
let messages = [];
let due = true;
let timer = 0;
let wakeAt = -Infinity;
let requested = false;
let turn = null;
let ownLoop = null;

export const isDue = () => due;

export function post(kind, fields = {}) {
  messages.push([kind, fields]);
  wake();
}

export function takeMessages() {
  const taken = messages;
  messages = [];
  return taken;
}

// Python ends each frame here. It sleeps until the time is up or a message comes.
export function rest(seconds) {
  if (seconds > 0 && !messages.length) {
    due = false;
    wakeAfter(seconds * 1000);
    ownLoop?.pause();
  } else wake();
}

// Each frame of a drag asks for about the same moment, and setting a timer is slow.
function wakeAfter(delay) {
  const at = performance.now() + delay;
  if (Math.abs(at - wakeAt) < SAME_MOMENT) return;
  clearTimeout(timer);
  wakeAt = at;
  timer = setTimeout(() => ((wakeAt = -Infinity), wake()), delay);
}

// Python is given one more frame as the page is hidden or closed, where it can be run at once.
export const hasLastTurn = () => turn !== null;

function leave() {
  if (!turn) return;
  post("leaving");
  turn();
}

addEventListener("pagehide", leave);
document.addEventListener("visibilitychange", () => document.hidden && leave());

// For a runtime whose own loop runs Python in every display frame: it is paused while no frame is due.
export function govern(loop) {
  ownLoop = loop;
}

// For a runtime with no loop of its own: `resume` is called in each display frame that is due.
export function drive(resume) {
  turn = resume;
  wake();
}

export function wake() {
  if (!due) ownLoop?.resume();
  due = true;
  if (!turn || requested) return;
  requested = true;
  requestAnimationFrame(() => {
    requested = false;
    if (due) turn?.();
  });
}
