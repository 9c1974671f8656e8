/** What the page says beside the table: notes to the eye, words to a screen reader, and a chime. */

import { byId, make } from "./dom.js";
import { kept } from "./settings.js";

const TOAST_MS = 2500;
const LETTER_MS = 55;
const SPOKEN_KEPT = 12;
const bell = new Audio("turn.wav");
let fading = 0;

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
  speak(text);
  clearTimeout(fading);
  fading = setTimeout(() => box.textContent = "", TOAST_MS + LETTER_MS * text.length);
}

export function chime() {
  if (!kept.chime || navigator.userActivation?.hasBeenActive === false) return;
  navigator.vibrate?.(40);
  bell.play().catch(() => {
    // A browser may refuse sound, and the prompt says the same.
  });
}
