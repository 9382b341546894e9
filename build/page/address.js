// The page's address: the link in it, and the history entry that the phone's Back takes away.

import { post } from "./frames.js";

const GUARD = "pocket-solitaire";
const isGuarded = () => history.state === GUARD;
let wanted = false;
let travelling = false; // by our own call, which ends in a popstate
let guardLiesAhead = false;
let wasGuarded = isGuarded();

// Where a link to the game leads. An embedded game's own page, which some hosts call "frame", is for frames.
export const gamePath = () => location.pathname.replace(/\/frame(\.html)?$/, "/index.html");

// While one of Google's ads is up, it has a history entry of its own, such as "#goog_rewarded".
const isAtAd = () => location.hash.startsWith("#goog");

// The link leaves the address, so that a reload continues the game.
function takeLink() {
  const fragment = location.hash.slice(1);
  if (!fragment) return false;
  history.replaceState(history.state, "", location.pathname + location.search);
  post("link", { fragment, fresh: false });
  return true;
}

export function setCanGoBack(canGoBack) {
  wanted = canGoBack;
  if (parent !== window || travelling || isAtAd() || wanted === isGuarded()) return;
  if (wanted && !guardLiesAhead) {
    history.pushState(GUARD, "");
    wasGuarded = true;
    return;
  }
  // The old entry is used again: Chrome's Back skips one that was added with no touch since the last Back.
  travelling = true;
  history.go(wanted ? 1 : -1);
}

function arrive() {
  if (isAtAd()) return;
  const byLink = takeLink();
  const wentBack = wasGuarded && !isGuarded() && !byLink;
  const byPlayer = !travelling;
  [travelling, guardLiesAhead, wasGuarded] = [false, wentBack, isGuarded()];
  // After the player's Back the game publishes its next screen, and says then whether it wants the entry.
  if (wentBack && byPlayer) post("back");
  else setCanGoBack(wanted);
}

export function watchAddress() {
  takeLink();
  addEventListener("popstate", arrive);
  addEventListener("hashchange", () => isAtAd() || takeLink());
  addEventListener("pagehide", () => (guardLiesAhead = false));
}
