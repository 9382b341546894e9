// localStorage, which may be full or blocked. Each function answers with {text}, {} or {error}.

import { post } from "./frames.js";

const PREFIX = "pocket-solitaire:";

function attempt(action) {
  try {
    return { text: action() };
  } catch (error) {
    const full = error.name === "QuotaExceededError";
    return { error: full ? "The browser's storage is full" : "The browser blocks storage" };
  }
}

const own = {
  getItem: (key) => localStorage.getItem(PREFIX + key),
  setItem: (key, text) => localStorage.setItem(PREFIX + key, text),
  removeItem: (key) => localStorage.removeItem(PREFIX + key),
  keys: () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length)),
};
let store = own;

export const useStorage = (other) => (store = other);
export const usesOwnStorage = () => store === own;
export const ownRecords = () => attempt(() => own.keys().filter((key) => !key.startsWith("sync")).map((key) => [key, own.getItem(key)])).text ?? [];

export const read = (key) => attempt(() => store.getItem(key));
export const remove = (key) => attempt(() => store.removeItem(key));
export const keys = () => attempt(() => store.keys().join(" "));

export function write(key, text) {
  if (store !== own && key === "settings") attempt(() => own.setItem(key, text)); // for the loading screen
  return attempt(() => store.setItem(key, text));
}

export function watchStorage() {
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && post("storage"));
  // A frozen page misses storage events.
  addEventListener("pageshow", ({ persisted }) => persisted && post("storage"));
  document.addEventListener("visibilitychange", () => document.hidden || post("storage"));
}
