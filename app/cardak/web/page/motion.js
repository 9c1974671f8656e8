/** Makes pieces travel from where they were to where a new screen has them. */

import { all, byId } from "./dom.js";

const TRAVEL_MS = 260;
const DEAL_STEP_MS = 14;
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** The pieces on the table, each under a name that lasts for as long as it stays in its zone. */
function pieces() {
  /** @type {Map<string, HTMLElement>} */
  const found = new Map();
  all(document, "#main .zone").forEach((zone, number) => {
    for (const piece of all(zone, ".piece")) {
      let name = piece.dataset.piece ?? `${number} ${piece.dataset.face}`;
      while (found.has(name)) name += "+";
      found.set(name, piece);
    }
  });
  for (const piece of all(byId("ghost"), ".piece")) found.set(piece.dataset.piece ?? "", piece);
  return found;
}

/** Notes where the pieces are. The function that it returns sends them on from there. */
export function depart() {
  const before = new Map(
    [...pieces()].map(([name, piece]) => [
      name,
      { face: piece.dataset.face, box: piece.getBoundingClientRect() },
    ]),
  );
  /**
   * @param {Element | undefined} source Where pieces come from that were nowhere to be seen.
   * @param {boolean} dealt
   */
  return (source, dealt) => {
    if (still.matches || document.hidden) return;
    if (dealt) before.clear();
    const after = [...pieces()].filter(([, piece]) => !piece.closest("#ghost"));
    const gone = [...before].filter(([name]) => !after.some(([other]) => other === name));
    for (const [, piece] of after) piece.getAnimations().forEach((one) => one.cancel());
    const boxes = after.map(([, piece]) => piece.getBoundingClientRect());
    const elsewhere = source?.getBoundingClientRect();
    after.forEach(([name, piece], at) => {
      let from = before.get(name)?.box;
      if (!from && piece.matches(".pile .piece:not(:last-of-type)")) return;
      for (const face of from ? [] : [piece.dataset.face, ""]) {
        const twin = from ? -1 : gone.findIndex(([, old]) => old.face === face);
        if (twin >= 0) from = gone.splice(twin, 1)[0][1].box;
      }
      travel(piece, from ?? elsewhere, boxes[at], dealt ? at * DEAL_STEP_MS : 0);
    });
  };
}

/**
 * @param {HTMLElement} piece
 * @param {DOMRect | undefined} from
 * @param {DOMRect} to
 * @param {number} delay
 */
function travel(piece, from, to, delay) {
  if (!from) return;
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  if (Math.hypot(x, y) < 2) return;
  piece.animate(
    [{ translate: `${x}px ${y}px`, zIndex: 5 }, { translate: "0 0", zIndex: 5 }],
    { duration: TRAVEL_MS, delay, easing: "cubic-bezier(.2,.7,.3,1)", fill: "backwards" },
  );
}
