// Encodes and stores the early picture, away from the thread on which the game runs.
// The felt's grain makes a large file, so it is a layer of its own: a move rewrites only what lies on it.

import { answerTo, openStore } from "./picture-store.js";

/**
 * @typedef {object} Painting
 * @property {ImageData} felt
 * @property {ImageData} cards
 * @typedef {Painting & { facts: import("./picture-store.js").Facts }} Finished
 */

const OPAQUE = 0xff000000; // pygame leaves the fourth byte of a pixel to chance
/** @type {Painting | null} */
let painting = null;
/** @type {Finished | null} */
let waiting = null; // only the latest is worth storing
let isBusy = false;
/** @type {import("./picture-store.js").Layer | null} */
let feltLayer = null;

/**
 * @param {Painting} painting
 * @param {{ layer: "felt" | "whole", pixels: Uint32Array, top: number }} band
 */
function addBand({ felt, cards }, { layer, pixels, top }) {
  const bare = new Uint32Array(felt.data.buffer).subarray(top * felt.width);
  const over = new Uint32Array(cards.data.buffer).subarray(top * felt.width);
  for (let at = 0, end = Math.min(pixels.length, bare.length); at < end; at++) {
    const pixel = (pixels[at] | OPAQUE) >>> 0;
    if (layer === "felt") bare[at] = pixel;
    else over[at] = pixel === bare[at] ? 0 : pixel;
  }
}

/**
 * @param {string} name
 * @param {ImageData} image
 */
async function encode(name, image) {
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  const png = await canvas.convertToBlob();
  canvas.width = 0; // Safari is slow to take its memory back
  return { name, png, bytes: png.size };
}

/** @param {Finished} finished */
async function save({ felt, cards, facts }) {
  const isNewFelt = feltLayer?.name !== facts.feltName;
  if (isNewFelt) feltLayer = await encode(facts.feltName, felt);
  const picture = { ...facts, cards: await encode("cards", cards) };
  const store = await openStore("readwrite");
  // Another window may have stored its own.
  if (isNewFelt || (await answerTo(store.get("felt")))?.name !== facts.feltName) store.put(feltLayer, "felt");
  store.put(picture, "picture");
  await new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = reject;
  });
}

async function storeWaiting() {
  isBusy = true;
  while (waiting) {
    const next = waiting;
    waiting = null;
    await save(next);
  }
  isBusy = false;
}

/** @param {MessageEvent} message */
function receive({ data }) {
  if (data.size) {
    const [width, height] = data.size;
    // The game sends only the bands that have changed.
    if (painting?.felt.width === width && painting?.felt.height === height) return;
    painting = { felt: new ImageData(width, height), cards: new ImageData(width, height) };
  } else if (painting && data.layer) {
    addBand(painting, data);
  } else if (painting) {
    waiting = { ...structuredClone(painting), facts: data.facts };
    if (!isBusy) storeWaiting().catch(() => postMessage("storage is full or blocked"));
  }
}

addEventListener("message", receive);
