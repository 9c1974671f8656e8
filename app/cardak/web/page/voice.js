/** What the page says beside the table: notes to the eye, words to a screen reader, and a chime. */

/** @import { Moment } from "./types.js" */
import { byId, make } from "./dom.js";
import { kept } from "./settings.js";

const TOAST_MS = 2500;
const LETTER_MS = 55;
export const MOMENT_MS = 2000;
const CONFETTI = 36;
const SPOKEN_KEPT = 12;
const bell = new Audio("turn.wav");
let fading = 0;
let cheering = 0;

/** @param {string} text */
export function speak(text) {
  const log = byId("spoken");
  log.append(make("p", {}, text));
  if (log.children.length > SPOKEN_KEPT) log.firstChild?.remove();
}

/** @param {string} text */
export function toast(text) {
  const box = byId("toast");
  box.textContent = text;
  raise(box);
  speak(text);
  clearTimeout(fading);
  fading = setTimeout(() => box.textContent = "", TOAST_MS + LETTER_MS * text.length);
}

/**
 * Announces a moment over the table, or over the sheet that is open. The player's own gets confetti.
 *
 * @param {Moment} moment
 */
export function cheer({ title, detail, own }) {
  const confetti = Array.from({ length: own ? CONFETTI : 0 }, (_, at) => {
    const style = `--at:${at / CONFETTI};--far:${Math.random()};--hue:${at * 47}`;
    return make("i", { style });
  });
  const box = byId("moment");
  box.replaceChildren(make("p", {}, make("b", {}, title), detail), ...confetti);
  raise(box);
  speak(`${title} ${detail}`);
  clearTimeout(cheering);
  cheering = setTimeout(() => box.replaceChildren(), MOMENT_MS);
}

/** @param {string} text What is wrong with the link, or nothing. */
export function trouble(text) {
  const box = byId("trouble");
  if (box.textContent === text) return;
  raise(box);
  box.textContent = text;
}

/**
 * Puts an element above any open dialog.
 *
 * @param {HTMLElement} box
 */
function raise(box) {
  box.togglePopover?.(false);
  box.togglePopover?.(true);
}

export function chime() {
  if (!kept.chime || navigator.userActivation?.hasBeenActive === false) return;
  navigator.vibrate?.(40);
  bell.play().catch(() => {
    // A browser may refuse sound, and the prompt says the same.
  });
}
