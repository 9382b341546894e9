// Downloads a language's archive for Python (game/host/browser/packs.py), and keeps it for use offline.

import { post } from "./frames.js";

const PATIENCE = 30_000; // ms

/** @type {{ archive: string, languages: Record<string, string> }} */
const files = JSON.parse(document.getElementById("files")?.textContent ?? "");
/** @type {{ asked: string, show: (code: string) => void }} from templates/loading/language.js */
const pageLanguage = Reflect.get(window, "pageLanguage");

export const showLanguage = pageLanguage.show;
export const languageFacts = { askedLanguage: pageLanguage.asked, systemLanguages: navigator.languages };

/**
 * In the service worker's cache of this release, where there is one.
 * @param {string} path
 * @param {Blob} pack
 */
async function keep(path, pack) {
  const { scope } = await navigator.serviceWorker.ready;
  const name = `pocket-solitaire ${scope} ${files.archive.split("/").at(-2)}`;
  if (await caches.has(name)) await (await caches.open(name)).put(path, new Response(pack));
}

/**
 * @param {string} path
 * @returns {Promise<string | null>} as Base64; null if it could not be had
 */
async function download(path) {
  try {
    const pack = await (await fetch(path, { signal: AbortSignal.timeout(PATIENCE) })).blob();
    if ((await pack.slice(0, 2).text()) !== "PK") return null; // an error page, or a Wi-Fi login
    keep(path, pack).catch(() => {});
    const reader = new FileReader();
    await new Promise((resolve) => Object.assign(reader, { onloadend: resolve }).readAsDataURL(pack));
    return String(reader.result).replace(/.*,/, "");
  } catch {
    return null;
  }
}

// The language that the page foresaw comes while the runtime loads.
const foreseen = new Map();
const { lang } = document.documentElement;
if (lang in files.languages) foreseen.set(lang, download(files.languages[lang]));

/**
 * @param {number} ticket
 * @param {string} code
 */
export function fetchLanguage(ticket, code) {
  const early = Promise.resolve(foreseen.get(code));
  foreseen.delete(code);
  early
    .then((base64) => base64 ?? download(files.languages[code]))
    .then((base64) => post("language", { ticket, base64 }));
}
