// Puts the page into the visitor's language, and finds the game if the site was built without its address.

import { findLanguage } from "../../common/find-language.js";

/** @type {{ words: Record<string, Record<string, string>>, preferred: string }} by language, then by name */
const { words, preferred } = JSON.parse(document.getElementById("words")?.textContent ?? "");
const code = findLanguage(words, [preferred, ...navigator.languages]);
document.documentElement.lang = code;
document.title = `${words[code].title} \u00b7 ${document.querySelector("h1")?.textContent}`;
for (const element of document.querySelectorAll("[data-words]")) {
  element.textContent = words[code][element.getAttribute("data-words") ?? ""];
}

/**
 * The site may lie in any folder on the way to this address.
 * @param {Element} link
 */
async function leadToGame(link) {
  let folder = location.origin;
  for (const name of location.pathname.split("/").slice(0, -1)) {
    folder += `${name}/`;
    if ((await fetch(`${folder}frame.html`, { method: "HEAD" })).ok) return link.setAttribute("href", folder);
  }
}

const play = document.querySelector("#play[href='/']");
if (play) leadToGame(play).catch(() => {});
