// What the page says by itself. The table has put it into the page, in this phone's language.

import { byId } from "./dom.js";

/** @type {{ messages: Record<string, string>, languages: [tag: string, name: string][] }} */
const words = JSON.parse(byId("words").textContent ?? "");

export const { languages } = words;
/** Asks the table to go on in the same language. */
export const inOurLanguage = `?language=${document.documentElement.lang}`;

/** @param {string} id */
export function say(id) {
  return words.messages[id] ?? id;
}
