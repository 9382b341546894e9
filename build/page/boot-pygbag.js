// Prepares the page for pygbag's runtime, which starts by itself and runs build/boot/on_pygbag.py.

import { openBridge } from "./bridge.js";
import { download } from "./downloads.js";
import { govern } from "./frames.js";
import { useHeap } from "./pixels.js";
import { isPlaying, showFailure, showProgress } from "./status.js";

const { archive, sizes } = JSON.parse(document.getElementById("files").textContent);

// The runtime has no quiet switch. Its chatter is kept for the browser's console, and shows progress.
const bootLog = [];
const USUAL_LINES = 75;
for (const level of ["log", "warn"]) {
  const print = console[level];
  console[level] = (...words) => {
    if (isPlaying()) return print(...words);
    bootLog.push(words.join(" "));
    showProgress(1 - Math.exp((-2 * bootLog.length) / USUAL_LINES));
  };
}

// `Module` is Emscripten's. The CDN's files change in place, so the game can do without any of these.
useHeap(() => window.Module?.HEAPU32);
govern({ pause: () => window.Module?.pauseMainLoop?.(), resume: () => window.Module?.resumeMainLoop?.() });
openBridge(() => {}).catch(showFailure);
Object.assign(window.solitaire, { archive, bootLog });
showProgress(0);
// The loader would hang on an archive that it cannot fetch, so the page tries first.
download(sizes, () => {}).finished.catch(showFailure);
