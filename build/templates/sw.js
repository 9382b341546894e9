// Keeps one whole release for use with no network. A new release is fetched in the background, and takes
// over only when all of it is stored. The saves are in localStorage, which this never touches.

const RELEASE = "$release";
const FILES = $files;
const LANGUAGES = $languages;
const FAMILY = "pocket-solitaire " + registration.scope + " "; // two sub-folders share one cache storage
const CACHE = FAMILY + RELEASE;
const address = (path) => new URL(path, registration.scope).href;

async function store() {
  // The host's cache may still give the page of another release, which must not be stored with these files.
  const page = await fetch("./", { cache: "reload" });
  const text = await page.text();
  if (!page.ok || !text.includes(RELEASE)) throw new Error("The page is from another release");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((path) => new Request(path, { cache: isFixed(path) ? "default" : "reload" })));
  await cache.addAll(await languagesInUse());
  await cache.put("./", new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await skipWaiting();
}

// The page stores the languages that its player uses (languages.js), and a new release takes them along.
async function languagesInUse() {
  const name = (path) => path.split("/").at(-1);
  const used = new Set();
  for (const cache of (await caches.keys()).filter((each) => each.startsWith(FAMILY))) {
    for (const { url } of await (await caches.open(cache)).keys()) used.add(name(url));
  }
  return LANGUAGES.filter((path) => used.has(name(path)));
}

const isFixed = (path) => address(path).startsWith(address("release/"));

// The release before stays, for a tab that is still loading it, but not its large snapshot.
async function tidy() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  for (const name of others.slice(-1)) await (await caches.open(name)).delete(address("snapshot"));
  await clients.claim();
}

async function stored(key, request) {
  const options = { ignoreVary: true, ...(isFixed(key) ? {} : { cacheName: CACHE }) };
  return (await caches.match(key, options)) ?? fetch(request);
}

// The host decides where the daily server is, so it may change within a release.
async function refresh(path) {
  const response = await fetch(path, { cache: "no-cache" });
  if (response.ok) await (await caches.open(CACHE)).put(path, response);
}

addEventListener("install", (event) => event.waitUntil(store()));
addEventListener("activate", (event) => event.waitUntil(tidy()));
addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  const key = url === address("index.html") ? address("./") : url;
  const isOurs = isFixed(key) || ["./", ...FILES].some((path) => address(path) === key);
  if (event.request.method !== "GET" || !isOurs) return;
  // The page around a frame is never stored, and may ask for a game that only the newest release has.
  if (event.request.destination === "iframe") event.respondWith(fetch(event.request).catch(() => stored(key, event.request)));
  else event.respondWith(stored(key, event.request));
  if (key === address("server.json")) event.waitUntil(refresh(key).catch(() => {}));
});
