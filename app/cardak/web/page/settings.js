/** What the browser remembers, and the host's words in the guest's language. */

/** @import { Setup } from "./types.js" */

const KEY = "cardak";

/** `code` and `token` bring the guest back to their seat, and `code` and `watch` to watching. */
export const kept = {
  name: "",
  portrait: "",
  code: "",
  token: "",
  watch: false,
  language: "",
  chime: true,
};

try {
  Object.assign(kept, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
} catch {
  // A browser that stores nothing still keeps its seat for as long as the page is open.
}

/** @param {Partial<typeof kept>} changes */
export function keep(changes) {
  Object.assign(kept, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // As above.
  }
}

/** @type {Setup} */
export let setup;

export async function loadSetup() {
  const wanted = [kept.language, ...navigator.languages].filter(Boolean).join(",");
  const response = await fetch(`setup.json?${encodeURIComponent(wanted)}`);
  setup = await response.json();
  document.documentElement.lang = setup.language;
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} facts
 */
export function word(key, facts = {}) {
  return setup.words[key].replace(/\{(\w+)\}/g, (_, name) => String(facts[name]));
}
