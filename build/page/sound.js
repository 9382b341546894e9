// Sounds and vibration. A browser allows neither before the player has touched the page.

const QUIET_AFTER = 3000; // a running audio context costs CPU time even when silent
const TOO_LATE = 300;
const sounds = new Map();
let context = null;
let unlocked = false;
let quiet = 0;

export const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0 && parent === window;

export function vibrate(milliseconds) {
  if (canVibrate && navigator.userActivation?.hasBeenActive) navigator.vibrate(milliseconds);
}

export function loadSound(name, base64) {
  sounds.set(name, { bytes: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)) });
}

export function playSound(name) {
  if (context && sounds.has(name)) play(sounds.get(name)).catch(() => {});
}

async function play(sound) {
  const [askedAt, askedOf] = [performance.now(), context];
  sound.decoded ??= context.decodeAudioData(sound.bytes.slice().buffer); // decoding takes the bytes away
  const [buffer] = await Promise.all([sound.decoded, context.state === "running" || resume()]);
  if (context !== askedOf || performance.now() - askedAt > TOO_LATE) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  suspendAfter(buffer.duration * 1000 + QUIET_AFTER);
}

function resume() {
  suspendAfter(QUIET_AFTER);
  return context.resume();
}

function suspendAfter(milliseconds) {
  clearTimeout(quiet);
  quiet = setTimeout(() => context.suspend(), milliseconds);
}

function unlock() {
  // A call or a locked screen leaves Safari's context "interrupted" until the next touch.
  if (unlocked && context.state !== "interrupted") return;
  if (!window.AudioContext || navigator.userActivation?.isActive === false) return;
  context ??= new AudioContext();
  resume().then(() => (unlocked = context?.state === "running"), () => {});
}

// After a switch of apps, iOS may hand back a context that never resumes. The next touch makes a new one.
function drop() {
  clearTimeout(quiet);
  context?.close().catch(() => {});
  [context, unlocked] = [null, false];
  for (const sound of sounds.values()) sound.decoded = null;
}

export function watchForUnlock() {
  for (const type of ["pointerup", "touchend", "click", "keydown"]) addEventListener(type, unlock, true);
  document.addEventListener("visibilitychange", () => document.hidden && drop());
  addEventListener("pagehide", drop);
}
