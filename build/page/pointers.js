// Touch, pen and mouse. A real press is told as pointer messages only, any other click as "activate".

import { gamePath } from "./address.js";
import { beginAd } from "./ads.js";
import { beginPick, shareFile } from "./files.js";
import { post } from "./frames.js";
import { controlOf, overlay } from "./overlay.js";
import { beginShare } from "./sharing.js";
import { beginPlay, canScroll, watchSwipes } from "./swipes.js";

const SLIP = 24; // pixels that a tap may stray
const CLICK_DELAY = 700; // the longest wait, in ms, between a release and the click that echoes it
const WHEEL_PIXELS = [1, 20, 400]; // for a delta in pixels, lines and pages
const DOUBLE_TAP = { pixels: 16, ms: 600 }; // at most, as in game/ui/toolkit/gestures.py
const presses = new Map();
let release = null;
let lastUp = { x: 0, y: 0, at: -Infinity };

// What a browser allows only inside the handler, and so cannot wait for Python's next frame.
function begin(control) {
  if (control.disabled) return;
  if (control.in_tap === "pick file") beginPick();
  else if (control.in_tap === "share file") shareFile();
  else if (control.in_tap === "show ad") beginAd();
  else if (control.in_tap === "open site") open(`${gamePath()}#${control.share}`, "_blank", "noopener");
  else if (control.in_tap === "open link") open(control.share, "_blank", "noopener");
  else if (control.share) beginShare(control.share);
}

export function activate(control) {
  if (!control) return;
  beginPlay();
  begin(control);
  post("activate", { node: control.id });
}

function tell(phase, event) {
  const kind = event.pointerType === "mouse" ? "mouse" : "finger";
  post(kind, { phase, id: event.pointerId, x: event.clientX, y: event.clientY });
}

// VoiceOver and TalkBack send a made-up press before their click. Its place may be off the screen.
function isMadeUp({ width, height, pressure, pointerType }) {
  if (/Android/.test(navigator.userAgent)) return pointerType === "mouse" && width === 1 && pressure === 0;
  return width === 0 && height === 0;
}

// A finger on an embedded game may only be scrolling past it, which shows when it lifts or is taken away.
const mayPass = (event) => parent !== window && event.pointerType !== "mouse";

function takeFocus() {
  if (document.activeElement !== overlay || !document.hasFocus()) overlay.focus({ preventScroll: true });
}

function mayBeDoubleTap({ clientX, clientY }) {
  const isSameSpot = Math.hypot(clientX - lastUp.x, clientY - lastUp.y) <= DOUBLE_TAP.pixels;
  return isSameSpot && performance.now() - lastUp.at <= DOUBLE_TAP.ms;
}

function down(event) {
  if (event.button === 2 && event.pointerType === "mouse") {
    takeFocus();
    post("right click", { x: event.clientX, y: event.clientY });
  }
  if (event.button !== 0 || isMadeUp(event)) return;
  const control = controlOf(event.target);
  // The second half of a double tap must not start an ad. If Python finds the press meant, it starts the ad itself.
  const isLeftToPython = control?.in_tap === "show ad" && mayBeDoubleTap(event);
  presses.set(event.pointerId, { control: isLeftToPython ? undefined : control, x: event.clientX, y: event.clientY });
  // The element under a finger may be gone before the finger lifts.
  if (event.isTrusted && event.pointerType !== "mouse") overlay.setPointerCapture(event.pointerId);
  if (event.pointerType !== "mouse") event.target.addEventListener("touchend", stopClick);
  if (!mayPass(event)) takeFocus();
  tell("down", event);
}

function move(event) {
  const pressed = presses.has(event.pointerId);
  // With another button held too, letting go of the first is only a move.
  if (pressed && event.button === 0 && !(event.buttons & 1)) up(event);
  else if (pressed || event.pointerType === "mouse") tell("move", event);
}

function isTap({ control, x, y }, { clientX, clientY }) {
  if (Math.hypot(clientX - x, clientY - y) <= SLIP) return true;
  const [left, top, width, height] = control.box;
  const isWithin = clientX >= left && clientX < left + width && clientY >= top && clientY < top + height;
  return isWithin && !(control.scrolls && Math.abs(clientY - y) > SLIP);
}

function up(event) {
  const press = presses.get(event.pointerId);
  if (!press) return;
  presses.delete(event.pointerId);
  release = event;
  lastUp = { x: event.clientX, y: event.clientY, at: performance.now() };
  if (mayPass(event)) takeFocus();
  beginPlay();
  if (press.control && isTap(press, event)) begin(press.control);
  tell("up", event);
}

function cancel({ pointerId, pointerType }) {
  if (pointerType === "mouse") cancelAll();
  else if (presses.delete(pointerId)) post("cancel", { finger_id: pointerId });
}

function cancelAll() {
  presses.clear();
  post("cancel", { finger_id: null });
}

// iOS stamps a tap's click with the time at which a busy page gets to it, so no delay tells it from a
// screen reader's. A made-up press is no release, and keeps its click.
function stopClick(event) {
  if (!release || release.pointerType === "mouse" || !event.cancelable) return;
  event.preventDefault();
  release = null;
}

function click(event) {
  const isEcho = release?.isTrusted === event.isTrusted && event.timeStamp - release.timeStamp < CLICK_DELAY;
  if (isEcho) release = null;
  else activate(controlOf(event.target));
}

function wheel(event) {
  // Ctrl and the wheel is the browser's zoom, and a page that embeds the game scrolls past it.
  if (event.ctrlKey || (parent !== window && !(document.hasFocus() && canScroll(event.deltaY)))) return;
  event.preventDefault();
  post("wheel", { precise_y: (-event.deltaY * WHEEL_PIXELS[event.deltaMode]) / 40 });
}

export function watchPointers() {
  overlay.addEventListener("pointerdown", down);
  overlay.addEventListener("pointermove", move);
  overlay.addEventListener("pointerup", up);
  overlay.addEventListener("pointercancel", cancel);
  overlay.addEventListener("pointerleave", cancel);
  overlay.addEventListener("touchend", stopClick, { passive: false });
  overlay.addEventListener("click", click);
  overlay.addEventListener("wheel", wheel, { passive: false });
  watchSwipes(overlay);
  // No focus for a pressed element, no long-press menu, and no pinch in Safari.
  for (const type of ["mousedown", "contextmenu", "gesturestart"]) {
    overlay.addEventListener(type, (event) => event.preventDefault());
  }
  addEventListener("blur", cancelAll);
  document.addEventListener("visibilitychange", cancelAll);
}
