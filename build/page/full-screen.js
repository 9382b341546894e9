// Lets a game in a frame fill the screen. An iPhone cannot, nor a frame without `allow="fullscreen"`.

import { post } from "./frames.js";

export const canFillScreen = parent !== window && document.fullscreenEnabled === true;

// Python calls this a frame after the press, well within the time for which a browser honours one.
export function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

document.addEventListener("fullscreenchange", () =>
  post("fullScreen", { isOn: Boolean(document.fullscreenElement) }),
);
