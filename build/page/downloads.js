// Fetches the large files side by side, and tells what share of them has come.

// `sizes` gives each address its length once decompressed, which no header tells.
// Gives each file's response as it begins, and a promise for the end of them all.
export function download(sizes, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  async function count(response) {
    const reader = response.clone().body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; ) {
      loaded += chunk.value.length;
      onProgress(loaded / total);
    }
  }
  const responses = new Map(Object.keys(sizes).map((path) => [new URL(path, location).href, begin(path)]));
  return { responses, finished: Promise.all([...responses.values()].map((begun) => begun.then(count))) };
}

async function begin(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  if (!path.endsWith(".wasm") || response.headers.get("Content-Type") === "application/wasm") return response;
  return new Response(response.body, { headers: { "Content-Type": "application/wasm" } }); // a host's mistake
}
