// Shares a link by the share sheet or the clipboard. Browsers allow either only inside a touch or key
// handler, so it begins there, and Python asks for the outcome a frame later.

import { gamePath } from "./address.js";
import { post } from "./frames.js";
import { siteName } from "./overlay.js";

let begun = null;

export function beginShare(fragment) {
  begun = { fragment, outcome: send(fragment) };
}

export function share(fragment) {
  const outcome = begun?.fragment === fragment ? begun.outcome : send(fragment);
  begun = null;
  outcome.then((word) => post("shared", { outcome: word }));
}

async function send(what) {
  const [fragment, text] = what.split("\n");
  const url = `${location.origin}${gamePath()}${fragment && `#${fragment}`}`;
  const line = text ? `${text} ${url}` : url;
  if (navigator.share) {
    try {
      await navigator.share({ title: siteName, url, ...(text && { text }) });
      return "shared";
    } catch (error) {
      if (error.name === "AbortError") return "cancelled";
    }
  }
  try {
    await navigator.clipboard.writeText(line);
    return "copied";
  } catch {
    return copyByCommand(line) ? "copied" : "failed";
  }
}

// Over plain HTTP, and in a frame without permission, there is only the old way.
function copyByCommand(text) {
  let copied = false;
  const supply = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    copied = true;
  };
  addEventListener("copy", supply);
  document.execCommand("copy");
  removeEventListener("copy", supply);
  return copied;
}
