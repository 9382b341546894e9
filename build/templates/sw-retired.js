// pygbag's runtime comes from its CDN, so this site cannot work offline. If a self-hosted build stood at this
// address before, browsers that kept it find this worker in place of its own, and let it go.

async function retire() {
  const family = "pocket-solitaire " + registration.scope + " ";
  await registration.unregister();
  for (const name of await caches.keys()) if (name.startsWith(family)) await caches.delete(name);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(retire()));
