// Matches a wish to a language, as game/player/languages.py does.

/**
 * The first wish that names one, or else the first language.
 * @param {Record<string, Record<string, string>>} words by the code of each language on offer, with its name
 * @param {readonly string[]} wishes
 */
export function findLanguage(words, wishes) {
  const codes = Object.keys(words);
  /** @param {string} text */
  function match(text) {
    const wish = text.trim().toLowerCase().split(/[.@]/)[0].replaceAll("_", "-");
    const exact = codes.find((code) => [code, words[code].name].some((each) => each.toLowerCase() === wish));
    return exact ?? codes.find((code) => code.split("-")[0] === wish.split("-")[0]);
  }
  return wishes.map(match).find(Boolean) ?? codes[0];
}
