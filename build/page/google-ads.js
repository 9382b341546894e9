// The site's own ads, for an owner who has set `google_ads_client`.

import { requestBreak } from "./google-break.js";
import { setCovered } from "./visibility.js";

const TAG = "https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js";
const client = document.documentElement.dataset.googleAds;
/** @type {import("./google-break.js").AdBreak | null} */
let adBreak = null;

// Someone else's page has its own ads, and its own answer from the visitor about them.
function isOnOwnSite() {
  try {
    return top?.location.origin === location.origin;
  } catch {
    return false;
  }
}

export const hasGoogleAds = Boolean(client) && isOnOwnSite();

/**
 * Google's adBreak and adConfig are both this. Its script takes over the queue when it arrives.
 * @param {object} options
 */
function tellGoogle(options) {
  const page = /** @type {{ adsbygoogle?: object[] }} */ (window);
  page.adsbygoogle ??= [];
  page.adsbygoogle.push(options);
}

// The owner's head may have put it there. One that failed is taken out, to be tried again.
const hasTag = () => document.querySelector(`script[src^="${TAG}"]`) !== null;

function addTag() {
  const tag = Object.assign(document.createElement("script"), {
    src: `${TAG}?client=${client}`,
    crossOrigin: "anonymous",
    onerror: () => tag.remove(),
  });
  // An owner who tries the site out gets Google's mock ads.
  if (["localhost", "127.0.0.1"].includes(location.hostname)) tag.dataset.adbreakTest = "on";
  document.head.append(tag);
}

// Only once the game is up, so that Google's script takes nothing from its start.
export function startGoogleAds() {
  if (!hasGoogleAds) return;
  tellGoogle({ preloadAdBreaks: "on" });
  if (!hasTag()) addTag();
}

/** @param {boolean} isOn */
export function setAdSound(isOn) {
  if (hasGoogleAds) tellGoogle({ sound: isOn ? "on" : "off" });
}

/** @type {import("./ads.js").AdSource} */
export const googleAds = {
  async request() {
    adBreak = hasTag() ? requestBreak(tellGoogle, setCovered) : null;
    if (!adBreak) addTag();
    return adBreak?.isReady ?? false;
  },
  show: async () => adBreak?.show() ?? "unavailable",
};
