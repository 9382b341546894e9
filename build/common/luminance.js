// How light a felt is, nearly as game/ui/render/art/palettes.py reckons it.

export const PALE = 0.32; // above this, text is dark

/** @param {string} colour such as "#b45309" */
export function luminance(colour) {
  const [red, green, blue] = [1, 3, 5].map(
    (at) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
