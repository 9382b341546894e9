// The daily server: where it is, and requests to it.

import { post } from "./frames.js";

const PATIENCE = 15_000;
export let offersSync = true;

// server.json holds the address given at build time. `python -m game serve` answers "." in its place.
// If it cannot be fetched the load fails, or the game would wrongly say that it has no server.
export async function findServer() {
  const response = await fetch("server.json");
  if (!response.ok) throw new Error(`server.json: ${response.status}`);
  const { server, sync } = await response.json();
  offersSync = sync !== false;
  return server ? new URL(server, location).href.replace(/\/$/, "") : "";
}

export function request(ticket, url, body) {
  exchange(url, body).then((reply) => post("reply", { ticket, ...reply }));
}

async function exchange(url, body) {
  const asPost = body === null ? {} : { method: "POST", body, headers: { "Content-Type": "application/json" } };
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    const response = await fetch(url, { ...asPost, signal, credentials: "omit", referrerPolicy: "no-referrer" });
    return { status: response.status, text: await response.text() };
  } catch {
    return { status: 0, text: "" };
  }
}
