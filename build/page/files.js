// Files that the player saves and chooses. Safari opens its picker only inside a touch or key handler,
// so it is opened there, and Python's own call a frame later has nothing left to do.

import { post } from "./frames.js";

const DOWNLOAD_PATIENCE = 60_000; // Safari reads the file only once the player has agreed to it
const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
let begun = false;

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  // With a type that it knows, a browser may show the file, or add to its name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE);
}

export function beginPick() {
  begun = true;
  picker.click();
}

export function pickFile() {
  if (!begun) picker.click();
  begun = false;
}

/** @param {number} mostBytes how much of a chosen file is read */
export function watchPicker(mostBytes) {
  document.body.append(picker); // iOS may ignore one that is not in the page
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) read(file, mostBytes);
    picker.value = ""; // or choosing the same file again would be no change
  });
  // Python may not have taken the last press for one.
  addEventListener("pointerdown", () => {
    begun = false;
  });
}

/**
 * @param {File} file
 * @param {number} mostBytes
 */
function read(file, mostBytes) {
  const reader = new FileReader();
  reader.onloadend = () => {
    const base64 = reader.error ? null : (String(reader.result).split(",")[1] ?? "");
    post("file", { name: file.name, base64 });
  };
  reader.readAsDataURL(file.slice(0, mostBytes));
}
