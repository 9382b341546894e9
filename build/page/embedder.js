// The game's side of the talk with embed.js. It listens to its parent window alone, and once that has
// connected, to that origin alone.

import { post } from "./frames.js";
import { OwnerStorage } from "./owner-storage.js";
import { hasOwnSitesStorage } from "./persistence.js";
import { ownRecords, useStorage } from "./storage.js";

const awaited = new Map(); // what to do with each answer about an ad, by ticket
let lastTicket = 0;
let origin = null;
let ads = null;
let ownerStorage = null;
let onConnect = () => {};
let latest = null; // the latest event's detail, for a parent that connects after "ready"

function send(type, fields) {
  // A page opened from a file has no origin that a message could be addressed to.
  if (origin !== null) parent.postMessage({ solitaire: type, ...fields }, origin === "null" ? "*" : origin);
}

export function emit(name, detail) {
  latest = detail;
  send("event", { name, detail });
}

export const hostPageAds = () => ads;

function ask(type) {
  send(type, { ticket: ++lastTicket });
  return new Promise((resolve) => awaited.set(lastTicket, resolve));
}

function adsOf({ prepares }) {
  return {
    request: async () => !prepares || (await ask("prepareAd")) === true,
    show() {
      if (document.fullscreenElement) document.exitFullscreen().catch(() => {}); // or it would hide the ad
      return ask("showAd");
    },
  };
}

function receive({ source, origin: sender, data }) {
  if (source !== parent) return;
  if (data?.solitaire === "connect" && origin === null) {
    origin = sender;
    if (data.records && !latest) ownerStorage = useStorage(new OwnerStorage(data.records, send));
    onConnect();
    if (latest) emit("ready", latest);
  }
  if (sender !== origin) return;
  ownerStorage?.hear(data ?? {});
  if (data?.solitaire === "ads") {
    ads = data.offered === true ? adsOf(data) : null;
  } else if (data?.solitaire === "link" && typeof data.fragment === "string") {
    post("link", { fragment: data.fragment, fresh: data.fresh === true });
  } else if (data?.solitaire === "adOver") {
    awaited.get(data.ticket)?.(data.outcome);
    awaited.delete(data.ticket);
  }
}

// Resolves once it is known where the saves are. embed.js names its frame if its page is to keep them.
export async function watchEmbedder() {
  if (parent === window) return;
  addEventListener("message", receive);
  const isKept = window.name === "pocket-solitaire";
  // The site's own saves are never shown. Any others were made in this frame, on this parent's site.
  parent.postMessage({ solitaire: "hello", records: isKept && !hasOwnSitesStorage() ? ownRecords() : null }, "*");
  if (isKept) await new Promise((resolve) => (onConnect = resolve));
}
