// One rewarded ad from Google's Ad Placement API: https://developers.google.com/ad-placement/apis/adbreak
// Google wants it asked for before the offer is shown, and shown from the player's press on that offer.

/**
 * @typedef {object} AdBreak
 * @property {Promise<boolean>} isReady never settles if a blocker has silenced Google's script
 * @property {() => Promise<string>} show gives "viewed", "dismissed" or "unavailable"
 */

const LONGEST_START = 5000; // ms from the press until the ad is on the screen

/**
 * A newer break ends one that was never shown.
 * @param {(options: object) => void} adBreak Google's
 * @param {(isShowing: boolean) => void} [tell]
 * @returns {AdBreak}
 */
export function requestBreak(adBreak, tell = () => {}) {
  /** @type {(isReady: boolean) => void} */
  let answer = () => {};
  /** @type {(outcome: string) => void} */
  let end = () => {};
  const isReady = new Promise((resolve) => {
    answer = resolve;
  });
  const ended = new Promise((resolve) => {
    end = resolve;
  });
  /** @type {(() => void) | null} */
  let showAdFn = null;
  let isWanted = false;
  let hasBegun = false;
  let outcome = "unavailable";

  adBreak({
    type: "reward",
    name: "rescue",
    beforeReward(/** @type {() => void} */ show) {
      showAdFn = show;
      answer(true);
      if (isWanted) show();
    },
    beforeAd() {
      hasBegun = true;
      tell(true);
    },
    adViewed() {
      outcome = "viewed";
    },
    adDismissed() {
      outcome = "dismissed";
    },
    adBreakDone(/** @type {{ breakStatus: string }} */ { breakStatus }) {
      showAdFn = null; // turning the phone, for one, throws a waiting ad away
      if (hasBegun) tell(false);
      answer(false);
      end(breakStatus === "viewed" || breakStatus === "dismissed" ? breakStatus : outcome);
    },
  });

  async function show() {
    isWanted = true;
    setTimeout(() => {
      isWanted = false;
      if (!hasBegun) end("unavailable");
    }, LONGEST_START);
    showAdFn?.();
    return ended;
  }

  return { isReady, show };
}
