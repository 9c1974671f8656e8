/** Maps points and elements of the page to the places of the table. */

/** @import { Place } from "./types.js" */
/** @import { Grip } from "./grip.js" */
import { all, byId, closest } from "./dom.js";

/** How far from a zone, or from a glowing place in one, a piece is still meant for it. */
const REACH = 18;

/**
 * @param {HTMLElement} element
 * @param {number} x
 * @param {number} y
 */
function distance(element, x, y) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/**
 * @param {HTMLElement[]} elements
 * @param {number} x
 * @param {number} y
 * @returns {HTMLElement | undefined}
 */
export function nearest(elements, x, y, reach = Infinity) {
  const near = elements.filter((one) => distance(one, x, y) <= reach);
  return near.sort((a, b) => distance(a, x, y) - distance(b, x, y))[0];
}

/** @param {HTMLElement} parent */
export function cellsIn(parent) {
  return all(parent, "[data-column]");
}

/**
 * The place that an element stands for. A cell of a box stands for the box, unless it is a target.
 *
 * @param {EventTarget | null} element
 * @param {Grip} grip
 * @returns {Place | null}
 */
export function placeOf(element, grip) {
  const zone = closest(element, "[data-zone]");
  if (!zone) return null;
  const row = Number(closest(element, "[data-row]")?.dataset.row ?? -1);
  const column = Number(closest(element, "[data-column]")?.dataset.column ?? -1);
  /** @type {Place} */
  const place = [zone.dataset.zone ?? "", row, column];
  return zone.matches(".boxes") && !grip.targetAt(place) ? [place[0], row, -1] : place;
}

/**
 * @param {Grip} grip
 * @param {number} x
 * @param {number} y
 * @returns {{place: Place, element: HTMLElement} | null}
 */
export function placeAt(grip, x, y) {
  const element = elementAt(grip, x, y);
  const place = element && placeOf(element, grip);
  return element && place ? { place, element } : null;
}

/**
 * @param {Grip} grip
 * @param {number} x
 * @param {number} y
 */
function elementAt(grip, x, y) {
  const main = byId("main");
  const under = document.elementFromPoint(x, y);
  if (closest(under, ".button")) return undefined;
  // What has scrolled out of the cloth still has a place on the screen, under the piles or the hand.
  const zones = all(
    main,
    closest(under, ".cloth") ? ".cloth [data-zone]" : ":not(.cloth) > [data-zone]",
  );
  const zone = closest(under, "[data-zone]") ?? nearest(zones, x, y, REACH);
  const { zone: source } = grip.first;
  if (source.look === "pile" && !zone?.matches(".hand > *")) {
    return zone?.dataset.zone === source.name ? undefined : all(main, ".hand > .zone")[0];
  }
  if (!zone || zone.matches(".pile")) return zone;
  if (!zone.matches(".melds")) {
    const row = nearest(all(zone, ".row"), x, y);
    return row && (nearest(cellsIn(row), x, y, zone.matches(".boxes") ? 0 : Infinity) ?? row);
  }
  if (grip.ids.length > 1) return zone;
  const meld = closest(under, ".row");
  const glowing = meld && nearest(all(meld, ".glows"), x, y);
  const beside = nearest(all(main, ".cloth .cell.glows"), x, y, REACH);
  return glowing ?? beside ?? (meld ? nearest(cellsIn(meld), x, y) : zone);
}
