// Whether the browser will keep what is stored, and asking it to.

// Every browser on iOS is Safari's WebKit. Chromium names WebKit too, but on iOS is never "Chrome/".
const isWebKit = /AppleWebKit\//.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);
export const isInstalled =
  ("standalone" in navigator && navigator.standalone === true) ||
  matchMedia("(display-mode: standalone)").matches;
let asked = false;

// WebKit clears a site's storage after seven days of use without a visit to it.
export const storageExpires = isWebKit && !isInstalled;

// Firefox asks the player, which a game on someone else's page should not cause.
export function protectStorage() {
  if (asked || parent !== window) return;
  asked = true;
  navigator.storage?.persist?.().catch(() => {}); // there is none over plain HTTP
}
