// Rescue's ad from Google's Ad Placement API: element.showAd = showGoogleAd.
// This loads nothing. The page's owner adds Google's own tag, which defines adBreak, and calls
// adConfig({ preloadAdBreaks: "on" }), without which the first Rescue may find no ad.
// If that page is in an iframe, Google wants the tag and these calls inside it.
// https://developers.google.com/ad-placement/apis/adbreak
function showGoogleAd() {
  const PATIENCE = 5000; // when an ad blocker has stopped Google's script, adBreak never answers
  return new Promise((resolve) => {
    if (typeof adBreak !== "function") return resolve("unavailable");
    let givenUp = false;
    let outcome = "unavailable";
    const timer = setTimeout(() => {
      givenUp = true;
      resolve("unavailable");
    }, PATIENCE);
    adBreak({
      type: "reward",
      name: "rescue",
      // The player has already agreed to the ad, in the game.
      beforeReward: (show) => givenUp || show(),
      beforeAd: () => clearTimeout(timer),
      adViewed: () => (outcome = "viewed"),
      adDismissed: () => (outcome = "dismissed"),
      adBreakDone({ breakStatus }) {
        clearTimeout(timer);
        resolve(breakStatus === "viewed" || breakStatus === "dismissed" ? breakStatus : outcome);
      },
    });
  });
}
