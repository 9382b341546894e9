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

export const read = (key) => attempt(() => localStorage.getItem(PREFIX + key));
export const write = (key, text) => attempt(() => localStorage.setItem(PREFIX + key, text));
export const remove = (key) => attempt(() => localStorage.removeItem(PREFIX + key));
const ours = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
export const keys = () => attempt(() => ours().map((key) => key.slice(PREFIX.length)).join(" "));

export function watchStorage() {
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && post("storage"));
  // A frozen page misses storage events.
  addEventListener("pageshow", ({ persisted }) => persisted && post("storage"));
  document.addEventListener("visibilitychange", () => document.hidden || post("storage"));
}
