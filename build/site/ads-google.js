// Rescue's ad from Google's Ad Placement API: element.showAd = showGoogleAd.
// This loads nothing. The page's owner adds Google's own tag, which defines adBreak, and calls
// adConfig({ preloadAdBreaks: "on" }), without which the first Rescue may find no ad.
// If that page is in an iframe, Google wants the tag and these calls inside it.
import { requestBreak } from "../page/google-break.js";

let prepared = null;
const request = () => (typeof adBreak === "function" ? requestBreak(adBreak) : null);

window.showGoogleAd = async () => {
  const ad = prepared ?? request();
  prepared = null;
  return ad?.show() ?? "unavailable";
};

showGoogleAd.prepare = async () => {
  prepared = request();
  return prepared?.isReady ?? false;
};
