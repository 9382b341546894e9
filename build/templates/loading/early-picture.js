// Shows the picture that the last visit left of this one's first frame, for as long as it is current.
// The build puts this in the head of the page, in one scope with all that it imports.

import { currentStamp, recordKeys, recordText } from "../../page/picture-stamp.js";
import { answerTo, openStore } from "../../page/picture-store.js";
import { takeAskedFelt } from "./felt.js";
import { holdInstallOffer } from "./install-offer.js";
import { pageWords, showLanguage } from "./language.js";
import { loadTheRest } from "./later.js";
import { byId, dropTap, handTapTo, watchTaps } from "./picture-taps.js";

/**
 * @typedef {import("../../page/picture-store.js").Layer} Layer
 * @typedef {import("../../page/picture-store.js").Picture} Picture
 */

const LONGEST_SEARCH = 1500; // ms: storage that never answers must not hold up the game
const page = document.documentElement.dataset;
/** @type {(Picture & { images: HTMLImageElement[] }) | null} */
let found = null;
// A link, or a page that embeds the game, may open anything.
let isWanted = parent === window && !location.hash && !("heldLink" in window);

function isReturning() {
  try {
    page.theme = JSON.parse(recordText("settings") ?? "{}").table ?? "";
  } catch {
    // The first theme will do.
  }
  try {
    return recordKeys().length > 0;
  } catch {
    return false;
  }
}

/** @param {Layer} layer */
async function decode({ png, bytes }) {
  if (png.size !== bytes) throw new Error("cut short"); // a browser would show what there is
  const image = Object.assign(new Image(), { alt: "", src: URL.createObjectURL(png) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** @returns {Promise<[Picture, Layer]>} */
async function readStore() {
  const store = await openStore("readonly");
  return Promise.all([answerTo(store.get("picture")), answerTo(store.get("felt"))]);
}

/** @param {Picture} picture */
function isCurrent({ stamp, isMenu }) {
  try {
    return isWanted && stamp === currentStamp(isMenu);
  } catch {
    return false;
  }
}

async function find() {
  const [[picture, felt]] = await Promise.all([readStore(), parsed]);
  if (!isCurrent(picture) || felt.name !== picture.feltName) return;
  const images = await Promise.all([felt, picture.cards].map(decode));
  if (!isWanted) return;
  const { title, controls, notice } = picture.caption;
  byId("picture").setAttribute(
    "aria-label",
    pageWords("picture").replace("{title}", () => title),
  );
  byId("waiting").style.cssText = `--notice-x: ${notice.x}px; --notice-y: ${notice.y}px`;
  byId("picture").prepend(...images);
  watchTaps(controls);
  dropTap();
  found = { ...picture, images };
}

function review() {
  const shown = found && isCurrent(found) ? found : null;
  if (found && !shown) dropTap();
  page.picture = shown ? "shown" : "none";
}

/**
 * Gives the stamp of the picture that was up, if one was.
 * @param {Parameters<typeof handTapTo>[0]} play
 */
function handOver(play) {
  const stamp = page.picture === "shown" ? found?.stamp : "";
  if (stamp && document.body.dataset.state === "loading") handTapTo(play);
  else dropTap();
  for (const image of found?.images ?? []) image.remove();
  [found, isWanted, page.picture] = [null, false, "none"];
  return stamp;
}

// A hidden tab paints nothing.
function afterPicture() {
  if (page.picture !== "shown" || document.hidden) return;
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_SEARCH);
  });
}

let begin = () => {};
const parsed = new Promise((resolve) => {
  begin = () => resolve(null);
});
parsed.then(() => showLanguage(document.documentElement.lang));
// Any fault in the search leaves the loading screen. A first visit does not wait for it.
const searched = (isWanted ? find() : Promise.resolve()).catch(() => {}).then(review);
page.picture = isReturning() && isWanted ? "sought" : "none";
takeAskedFelt();
holdInstallOffer();
const tooLong = new Promise((resolve) => setTimeout(resolve, LONGEST_SEARCH)).then(review);
if (page.picture === "sought") Promise.race([searched, tooLong]).then(afterPicture).then(loadTheRest);
else loadTheRest();

addEventListener("hashchange", () => {
  isWanted = false;
});
for (const type of ["hashchange", "storage", "resize", "pageshow", "visibilitychange"]) {
  addEventListener(type, () => found && review());
}
Object.assign(window, { earlyPicture: { begin, handOver } });
