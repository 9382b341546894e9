// Where the early picture is kept. IndexedDB has a quota apart from the saves', and needs no HTTPS.

/**
 * @typedef {object} Control
 * @property {string} id
 * @property {string} name
 * @property {[number, number, number, number]} box
 * @property {number} radius
 *
 * @typedef {object} Caption as game/host/browser/pictures.py gives it
 * @property {string} title
 * @property {string} theme
 * @property {Control[]} controls
 * @property {{ x: number, y: number }} notice
 *
 * @typedef {{ name: string, png: Blob, bytes: number }} Layer
 * @typedef {{ stamp: string, isMenu: boolean, feltName: string, caption: Caption }} Facts
 * @typedef {Facts & { cards: Layer }} Picture stored as "picture", beside the Layer "felt"
 */

const STORE = "picture";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransactionMode} mode */
export async function openStore(mode) {
  const request = indexedDB.open("pocket-solitaire-picture");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await answerTo(request);
  const store = database.transaction(STORE, mode, { durability: "relaxed" }).objectStore(STORE);
  database.close(); // which waits for the transaction
  return store;
}
