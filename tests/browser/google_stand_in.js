// Stands in for adsbygoogle.js, as https://developers.google.com/ad-placement/apis/adbreak describes it.
// A test reads and steers it through `window.google`.

{
  /** @typedef {Record<string, any>} Options */
  const page = /** @type {Options} */ (window);
  const google = {
    /** @type {Options} */
    config: {},
    /** @type {string[]} each call and status, in order */
    log: [],
    next: "an ad", // or "silence", "an ad that never starts", or the status of a break with no ad
    /** @type {Options | null} */
    waiting: null,
    /** @param {string} status */
    dropWaiting(status) {
      if (google.waiting) done(google.waiting, status);
      google.waiting = null;
    },
  };

  const done = (/** @type {Options} */ options, /** @type {string} */ breakStatus) => {
    google.log.push(breakStatus);
    options.adBreakDone?.({ breakType: options.type, breakName: options.name, breakStatus });
  };

  const show = (/** @type {Options} */ options) => {
    if (google.waiting !== options) return;
    google.waiting = null;
    google.log.push(
      `shown in ${page.event?.type}, ${navigator.userActivation.isActive ? "" : "not "}pressed`,
    );
    if (google.next === "an ad that never starts") return;
    options.beforeAd?.();
    location.hash = "goog_rewarded"; // not in the docs, but seen in addresses that people have copied
    const ad = document.createElement("div");
    ad.style.cssText = "position: fixed; inset: 0; z-index: 2147483647; background: white";
    for (const [status, callback] of Object.entries({ viewed: "adViewed", dismissed: "adDismissed" })) {
      const button = Object.assign(document.createElement("button"), { textContent: status });
      button.onclick = () => {
        ad.remove();
        history.back();
        options[callback]();
        options.afterAd?.();
        done(options, status);
      };
      ad.append(button);
    }
    document.documentElement.append(ad);
  };

  const push = (/** @type {Options} */ options) => {
    if (!options.type) return Object.assign(google.config, options);
    google.dropWaiting("ignored");
    google.log.push(`asked for ${options.type}`);
    if (google.next === "silence") {
      google.waiting = options;
      return;
    }
    if (!(options.beforeReward && options.adViewed && options.adDismissed)) return done(options, "invalid");
    if (google.config.preloadAdBreaks !== "on") return done(options, "noAdPreloaded");
    if (!google.next.startsWith("an ad")) return done(options, google.next);
    google.waiting = options;
    options.beforeReward(() => show(options));
  };

  const queued = page.adsbygoogle ?? [];
  Object.assign(page, { google, adsbygoogle: { push } });
  queued.forEach(push);
}
