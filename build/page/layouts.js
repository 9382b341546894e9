// Keyboard layouts. A shortcut goes by its letter in a Latin layout, and by its key's place in any other.

const OTHER_ALPHABET = /^[^\p{Script=Latin}\p{Script=Common}]$/u;
/** @type {Record<string, string>} */
const PUNCTUATION = {
  Backquote: "`",
  Backslash: "\\",
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Equal: "=",
  Minus: "-",
  Period: ".",
  Quote: "'",
  Semicolon: ";",
  Slash: "/",
};

/**
 * The key as typed, or for another alphabet what a US keyboard has in its place.
 * @param {KeyboardEvent} event
 */
export function latinKey({ key, code }) {
  if (!OTHER_ALPHABET.test(key)) return key;
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? PUNCTUATION[code] ?? key;
}
