// A copy of Python's memory with pygame and the game imported, from which later visits start.
//
// A worker makes it, so play goes on meanwhile, and it cannot hold a player's data, which workers cannot read.
// It lies in the service worker's cache of its release. Any doubt about it ends in a normal start.

import { loaderFunction, readFiles, startPython } from "./python.js";

/**
 * @typedef {import("./python.js").Release} Release
 * @typedef {{ maker: string, startTime: number, functions: number, checksum: number }} Label
 * @typedef {{ made: number, starting: boolean }} Record how many were begun since one last worked
 */

const SNAPSHOT = "snapshot"; // sw.js knows this name
const RECORD = "snapshot-record";
const MOST_TRIES = 3;
const PATIENCE = 5000; // ms

/** @param {Release} release */
export function snapshotOf(release) {
  const scope = new URL(".", location.href).href;
  const cacheName = `pocket-solitaire ${scope} ${release.archive.split("/").at(-2)}`;
  const maker = `${release.archive} ${navigator.userAgent}`;
  const open = async () => ((await caches.has(cacheName)) ? caches.open(cacheName) : null);

  async function read() {
    const cache = await open();
    const stored = await cache?.match(scope + SNAPSHOT);
    if (!cache || !stored) return null;
    const record = await readRecord(cache, scope);
    const label = JSON.parse(stored.headers.get("Label") ?? "{}");
    if (record.starting || label.maker !== maker) return null;
    // Before it is read: a start that crashes or hangs leaves this mark.
    await writeRecord(cache, scope, { ...record, starting: true });
    const memory = await stored.arrayBuffer();
    return checksum(memory) === label.checksum ? { memory, label: /** @type {Label} */ (label) } : null;
  }

  /** @param {Record} record */
  async function note(record) {
    const cache = await open();
    if (cache && record.made >= MOST_TRIES) await cache.delete(scope + SNAPSHOT);
    if (cache) await writeRecord(cache, scope, record);
  }

  /** @param {number} startTime of a normal start, which tells a slow device */
  async function make(startTime) {
    await navigator.serviceWorker.ready;
    const cache = await open();
    if (!cache) return;
    await cache.delete(scope + SNAPSHOT);
    const { made } = await readRecord(cache, scope);
    if (made >= MOST_TRIES) return;
    await writeRecord(cache, scope, { made: made + 1, starting: false });
    const worker = new Worker(import.meta.url, { type: "module" });
    worker.onmessage = worker.onerror = () => worker.terminate();
    worker.postMessage({ release, cacheName, key: scope + SNAPSHOT, label: { maker, startTime } });
  }

  const nothing = () => null;
  return {
    /** Gives the options for `startPython`, and a check of what it started; or null. */
    async load() {
      const late = new Promise((resolve) => setTimeout(resolve, PATIENCE)).then(nothing);
      const found = await Promise.race([read().catch(nothing), late]);
      if (!found) return null;
      const { startTime, functions } = found.label;
      const fits = (/** @type {any} */ pyodide) => countFunctions(pyodide) === functions;
      return { options: { _loadSnapshot: found.memory }, startTime, fits };
    },
    make: (/** @type {number} */ startTime) => make(startTime).catch(nothing),
    confirm: () => note({ made: 0, starting: false }).catch(nothing),
    /** For the rest of this release. */
    giveUp: () => note({ made: MOST_TRIES, starting: false }).catch(nothing),
  };
}

/** @type {(cache: Cache, scope: string) => Promise<Record>} */
const readRecord = async (cache, scope) =>
  (await (await cache.match(scope + RECORD))?.json().catch(() => null)) ?? { made: 0, starting: false };

/** @type {(cache: Cache, scope: string, record: Record) => Promise<void>} */
const writeRecord = (cache, scope, record) => cache.put(scope + RECORD, new Response(JSON.stringify(record)));

/**
 * Against damage, which is all that can befall it. SHA-256 would take a slow phone a quarter of a second.
 * @param {ArrayBuffer} memory
 */
function checksum(memory) {
  const words = new Int32Array(memory);
  let sum = words.length;
  for (let at = 0; at < words.length; at++)
    sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ words[at], 0x01000193);
  return sum;
}

// The memory points into the table of functions, which is not in it, and so must be built alike each time.
const countFunctions = (/** @type {any} */ pyodide) => pyodide._module.wasmTable.length;

/** @param {{ release: Release, cacheName: string, key: string, label: object }} order */
async function makeInWorker({ release, cacheName, key, label }) {
  const get = async (/** @type {string} */ url) => (await caches.match(url)) ?? fetch(url);
  const wasm = get(`${release.runtime}pyodide.asm.wasm`).then(
    ({ body }) => new Response(body, { headers: { "Content-Type": "application/wasm" } }),
  );
  const pyodide = await startPython(release, wasm, readFiles(release, get), { _makeSnapshot: true });
  loaderFunction(pyodide, release, "import_everything")();
  const memory = pyodide.makeMemorySnapshot();
  const Label = JSON.stringify({
    ...label,
    functions: countFunctions(pyodide),
    checksum: checksum(memory.buffer),
  });
  if (!(await caches.has(cacheName))) return;
  await (await caches.open(cacheName)).put(key, new Response(memory, { headers: { Label } }));
}

if (!globalThis.document) {
  globalThis.onmessage = ({ data }) =>
    makeInWorker(data)
      .catch(console.warn)
      .then(() => postMessage("done"));
  // Pyodide awaits some files of its own, which are gone if the site has changed meanwhile.
  globalThis.onunhandledrejection = (event) => {
    event.preventDefault();
    postMessage("failed");
  };
}
