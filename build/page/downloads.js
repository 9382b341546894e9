// Fetches the large files, and tells what share of them has come.

const HEAD_START = 0.8; // of the .wasm file, which can then be linked while the archives are on their way
const SLOW_ANSWER = 1000; // ms, after which the archives do not wait for it

// `sizes` gives each address its length once decompressed, which no header tells. An archive that
// comes without Brotli is shorter than that.
// Gives each file's response as it begins, and a promise for the end of them all.
export function download(sizes, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  const isStored = hasServiceWorker();
  let letArchivesGo;
  const archivesTurn = new Promise((resolve) => (letArchivesGo = resolve));
  const timer = setTimeout(letArchivesGo, SLOW_ANSWER);
  if (isStored || !Object.keys(sizes).some(isWasm)) letArchivesGo();
  async function count(path, response) {
    if (isStored) return onProgress((loaded += sizes[path]) / total); // counting would only slow it down
    if (isWasm(path)) clearTimeout(timer);
    const reader = response.clone().body.getReader();
    for (let chunk, left = sizes[path]; !chunk?.done; ) {
      chunk = await reader.read();
      const step = chunk.done ? left : Math.min(left, chunk.value.length);
      left -= step;
      onProgress((loaded += step) / total);
      if (isWasm(path) && 1 - left / sizes[path] >= HEAD_START) letArchivesGo();
    }
  }
  const responses = new Map();
  const counted = Object.keys(sizes).map(async (path) => {
    const begun = isWasm(path) ? begin(path) : archivesTurn.then(() => begin(path));
    responses.set(new URL(path, location).href, begun);
    return count(path, await begun);
  });
  return { responses, finished: Promise.all(counted) };
}

function hasServiceWorker() {
  try {
    return Boolean(navigator.serviceWorker?.controller);
  } catch {
    return false; // a sandboxed frame may not even ask
  }
}

const isWasm = (path) => path.endsWith(".wasm");

async function begin(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  if (!path.endsWith(".wasm") || response.headers.get("Content-Type") === "application/wasm") return response;
  return new Response(response.body, { headers: { "Content-Type": "application/wasm" } }); // a host's mistake
}
