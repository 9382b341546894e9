// The keyboard. Tab and the browser's own shortcuts are left alone.

import { post } from "./frames.js";
import { latinKey } from "./layouts.js";
import { controlOf, isForeign } from "./overlay.js";
import { activate } from "./pointers.js";
import { isPlaying } from "./status.js";
import { isCovered } from "./visibility.js";

const NAMED = /^(Arrow\w+|Backspace|Delete|Enter|Escape|Home|End|Page\w+|F[12])$/;
const LONGEST_PASTE = 300;

function isOurs(event) {
  const { key, altKey, ctrlKey, metaKey } = event;
  if (event.getModifierState("AltGraph")) return key.length === 1;
  if (altKey) return false;
  if (ctrlKey || metaKey) return /^[zy]$/i.test(latinKey(event));
  return key.length === 1 || NAMED.test(key);
}

const isForGame = ({ target }) => isPlaying() && !isCovered() && !isForeign(target);

function keydown(event) {
  if (!isForGame(event) || !event.key || !isOurs(event)) return;
  event.preventDefault();
  const control = controlOf(event.target);
  if (control && (event.key === "Enter" || event.key === " ")) {
    if (!event.repeat) activate(control);
    return;
  }
  const held = { shift: event.shiftKey, control: event.ctrlKey && !event.altKey, meta: event.metaKey };
  const modifiers = Object.keys(held).filter((name) => held[name]);
  post("key", { key: latinKey(event), typed: event.key, held: modifiers });
}

function paste(event) {
  if (!isForGame(event)) return;
  const text = event.clipboardData.getData("text").trim().slice(0, LONGEST_PASTE);
  for (const character of text.replace(/\s/g, " ")) post("pasted", { character });
}

export function watchKeys() {
  addEventListener("keydown", keydown, true);
  addEventListener("paste", paste);
  // SDL listens on the window too, and would swallow Tab, F5 and the rest. A banner hears its keys first.
  for (const type of ["keydown", "keyup", "keypress"]) {
    addEventListener(type, (event) => event.stopImmediatePropagation());
  }
}
