// Installing the game as an app. The game offers it once, at its own moment.

import { isInstalled } from "./persistence.js";

// An iPad calls itself a Mac, but only iOS has `standalone` and a touch screen.
const isIOS =
  /iPhone|iPad|iPod/.test(navigator.userAgent) || ("standalone" in navigator && navigator.maxTouchPoints > 1);

/** @type {(Event & { prompt?: () => Promise<unknown> }) | null} */
let offer = null;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // or Chrome's own bar would lie over the toolbar in mid-game
  offer = event;
});
addEventListener("appinstalled", () => {
  offer = null;
});

export function installWay() {
  if (isInstalled || parent !== window) return "";
  if (offer) return "prompt";
  return isIOS ? "share sheet" : "";
}

// Python calls this a frame after the press, well within the time for which a browser honours one.
export function install() {
  offer?.prompt?.().catch(() => {});
  offer = null;
}
