// What <pocket-solitaire start="click"> shows until it is pressed: a picture of the game, and a Play button.

import { findLanguage } from "../common/find-language.js";
import { luminance, PALE } from "../common/luminance.js";

/**
 * The build writes this in (bundler/embedding.py).
 * @type {{ name: string, games: string[], preferred: string, felt: string, accent: string, onAccent: string,
 *   words: Record<string, Record<string, string>> }}
 */
export const site = JSON.parse("$site");

export const POSTER_STYLE = `
  .poster {
    display: flex; flex-direction: column; align-items: center; justify-content: center;
    gap: 3%; box-sizing: border-box; height: 100%; padding: 12px; overflow: hidden; border-radius: inherit;
    background: radial-gradient(84% 75% at 50% 40%, #0000 20%, var(--edge)), var(--felt); cursor: pointer;
  }
  img { flex: 0 1 auto; width: 100%; max-width: 640px; min-height: 0; object-fit: contain; }
  button {
    flex: none; min-width: 190px; max-width: 100%; padding: 8px 28px 10px; border: 0; border-radius: 32px;
    background: var(--accent); color: var(--ink); font: 600 14px/1.25 system-ui, sans-serif;
    box-shadow: 0 4px 18px #0006; cursor: pointer;
  }
  button:focus-visible { outline: 3px solid #fff; box-shadow: 0 0 0 6px #000; }
  b { display: block; font-size: 22px; }`;

/**
 * As "#b45309" if it is a solid CSS colour, with or without its "#". Anything else is left for the game to refuse.
 * @param {string | null} text
 */
export function feltOf(text) {
  const typed = text?.trim() ?? "";
  const colour = [typed, `#${typed}`].find((each) => CSS.supports("color", each));
  const context = colour && document.createElement("canvas").getContext("2d");
  if (!context) return typed;
  context.fillStyle = colour;
  return String(context.fillStyle);
}

/**
 * @param {HTMLElement} element whose attributes it follows
 * @param {URL} page of the game
 * @param {() => void} start
 */
export function makePoster(element, page, start) {
  const lang = findLanguage(site.words, [element.lang, site.preferred, ...navigator.languages]);
  const words = site.words[lang];
  const plain = (/** @type {string | null} */ name) => name?.toLowerCase().replace(/draw|[^a-z0-9]/g, "");
  const game = site.games.find((name) => plain(name) === plain(element.getAttribute("game")));

  const poster = Object.assign(document.createElement("div"), { className: "poster", lang, onclick: start });
  const picture = Object.assign(new Image(), { alt: "", loading: "lazy" });
  picture.src = new URL(`pictures/${game ?? site.games[0]}.webp`, page).href;
  const button = document.createElement("button");
  button.append(Object.assign(document.createElement("b"), { textContent: words.play }), " ");
  button.append(game ? words[game] : site.name);
  poster.append(picture, button);
  const asked = feltOf(element.getAttribute("felt"));
  const felt = /^#[0-9a-f]{6}$/.test(asked) ? asked : site.felt;
  const isPale = luminance(felt) > PALE;
  // The site's accent was made to suit the site's felt alone.
  const plainButton = isPale ? ["#141418", "#fdfaf0"] : ["#fdfaf0", "#141418"];
  const [accent, ink] = felt === site.felt ? [site.accent, site.onAccent] : plainButton;
  for (const [name, value] of Object.entries({ felt, accent, ink, edge: isPale ? "#0000001a" : "#0006" })) {
    poster.style.setProperty(`--${name}`, value);
  }
  return poster;
}
