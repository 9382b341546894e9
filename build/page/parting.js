// A request that Python keeps ready, and that is sent as the page is hidden or closed. Python may get no
// frame then, and never hears the answer.

import "./frames.js"; // first, so that Python's last turn comes before the sending

/** @type {[url: string, body: string] | null} */
let parting = null;

/** @param {typeof parting} request */
export function sendOnLeaving(request) {
  parting = request;
}

function send() {
  if (!parting) return;
  const [url, body] = parting;
  parting = null;
  // With no Content-Type of ours, there is no preflight for a closing page to wait for.
  fetch(url, {
    method: "POST",
    body,
    keepalive: true,
    credentials: "omit",
    referrerPolicy: "no-referrer",
  }).catch(() => {});
}

addEventListener("pagehide", send);
document.addEventListener("visibilitychange", () => document.hidden && send());
