// Rescue's ad: from the page that embeds the game if that offers one, and otherwise the site's own.
// It begins inside the player's press, and Python asks for the outcome a frame later.

import { hostPageAds } from "./embedder.js";
import { post } from "./frames.js";
import { googleAds, hasGoogleAds } from "./google-ads.js";

/**
 * @typedef {object} AdSource
 * @property {() => Promise<boolean>} request says whether there is an ad to show now
 * @property {() => Promise<string>} show
 */

/** @type {AdSource | null} */
let source = null;
/** @type {Promise<string> | null} */
let outcome = null;

/**
 * False if nobody supplies ads.
 * @param {number} ticket
 */
export function requestAd(ticket) {
  source = hostPageAds() ?? (hasGoogleAds ? googleAds : null);
  outcome = null;
  source
    ?.request()
    .catch(() => false)
    .then((answer) => post("ad", { ticket, answer }));
  return source !== null;
}

export function beginAd() {
  outcome ??= source?.show().catch(() => "unavailable") ?? null;
}

/** @param {number} ticket */
export function showAd(ticket) {
  beginAd();
  outcome?.then((word) =>
    post("ad", { ticket, answer: word === "viewed" || word === "dismissed" ? word : "unavailable" }),
  );
}
