/** A drag, a tap and a key are one mechanism: each picks pieces up, or puts them down at a place. */

/** @import { Place, Scene } from "./types.js" */
import { all, byId, closest, patch } from "./dom.js";
import { Grip } from "./grip.js";
import { faceOf } from "./pieces.js";
import { cellsIn, nearest, placeAt, placeOf } from "./places.js";
import { find } from "./shifts.js";

/** How far a finger may slide and still tap. */
const SLOP = 7;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Owner
 * @property {() => Scene | undefined} scene
 * @property {() => void} draw
 * @property {(grip: Grip, place: Place) => void} drop
 * @property {(name: string) => void} press
 */

export class Handling {
  /** @type {number[]} */
  #ids = [];
  /** @type {{pointer: number, x: number, y: number, ids: number[]} | null} */
  #touch = null;
  /** Whether the click that is about to come is only the end of a drag. */
  #dragged = false;
  /** Whether the next click comes from a finger or a mouse, and not from a key or a reader. */
  #pointed = false;
  #root = byId("main");
  #ghost = byId("ghost");
  #owner;
  dragging = false;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    this.#root.addEventListener("pointerdown", (event) => this.#down(event));
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", () => this.dragging ? this.hold([]) : this.#touch = null);
    this.#root.addEventListener("click", (event) => this.#click(event));
    this.#root.addEventListener("keydown", (event) => this.#key(event));
    this.#root.addEventListener("contextmenu", (event) => this.#touch && event.preventDefault());
  }

  /** What is held now. Pieces that a new screen has taken away are let go. */
  get grip() {
    const scene = this.#owner.scene();
    const grip = scene ? Grip.of(scene, this.#ids) : null;
    if (!grip && this.#ids.length) this.release();
    return grip;
  }

  /** @param {number[]} ids */
  hold(ids) {
    this.release();
    this.#ids = ids;
    this.#owner.draw();
  }

  release() {
    [this.#ids, this.#touch, this.dragging] = [[], null, false];
    patch(this.#ghost);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const scene = this.#owner.scene();
    if (!event.isPrimary || event.button || !scene) return;
    [this.#dragged, this.#pointed] = [false, true];
    const handle = closest(event.target, "[data-meld]");
    const cell = handle
      ? all(closest(handle, ".row") ?? handle, `[data-column="${handle.dataset.meld}"]`)[0]
      : closest(event.target, "[data-id]");
    const id = Number(cell?.dataset.id);
    const grip = Grip.of(scene, [id]);
    const ids = handle ? grip?.meldIds : this.#ids.includes(id) ? this.#ids : grip?.ids;
    this.#touch = ids
      ? { pointer: event.pointerId, x: event.clientX, y: event.clientY, ids }
      : null;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const touch = this.#touch;
    const { clientX: x, clientY: y } = event;
    if (touch?.pointer !== event.pointerId) return;
    if (!this.dragging) {
      if (Math.hypot(x - touch.x, y - touch.y) < SLOP) return;
      [this.#ids, this.dragging, this.#dragged] = [touch.ids, true, true];
      this.#owner.draw();
      patch(this.#ghost, ...(this.grip?.spots ?? []).map(({ piece }) => faceOf(piece)));
      this.#ghost.className = event.pointerType;
    }
    this.#ghost.style.translate = `${x}px ${y}px`;
    const grip = this.grip;
    const aim = grip && placeAt(grip, x, y);
    all(this.#root, ".aimed").forEach((one) => one.classList.remove("aimed"));
    if (aim && grip.fits(aim.place)) aim.element.classList.add("aimed");
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (this.#touch?.pointer !== event.pointerId) return;
    this.#touch = null;
    if (!this.dragging) return;
    const grip = this.grip;
    const aim = grip && placeAt(grip, event.clientX, event.clientY);
    if (aim) this.#owner.drop(grip, aim.place);
    else this.hold([]);
    setTimeout(() => this.#dragged = false);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const [grip, scene, pointed] = [this.grip, this.#owner.scene(), this.#pointed];
    this.#pointed = false;
    if (this.#dragged) return;
    /** @param {string} name */
    const data = (name) => closest(event.target, `[data-${name}]`)?.dataset[name];
    const id = Number(data("id"));
    const spot = scene && closest(event.target, ".cell[data-id]") ? find(scene, id) : undefined;
    const [action, to] = [data("action"), data("to")];
    if (!grip) {
      if (action) this.#owner.press(action);
      else if (spot) this.hold([id]);
    } else if (to) {
      this.#owner.drop(grip, JSON.parse(to));
      if (closest(event.target, ".left, .right")) this.hold(grip.ids);
    } else if (data("whole") !== undefined) {
      this.hold(grip.meldIds);
    } else if (spot && grip.ids.includes(id)) {
      this.hold(spot.zone.gathers ? grip.ids.filter((one) => one !== id) : []);
    } else if (spot?.zone.gathers && spot.zone === grip.first.zone) {
      this.hold([...grip.ids, id]);
    } else {
      const aim = pointed ? placeAt(grip, event.clientX, event.clientY) : null;
      const place = aim?.place ?? placeOf(event.target, grip);
      // Fingers miss, so a tap on another piece of the hand chooses that one instead.
      const another = spot && (!place || !grip.fits(place) || (pointed && spot.zone.arranges));
      if (another) this.hold([id]);
      else if (place && (grip.fits(place) || !action)) this.#owner.drop(grip, place);
      else if (action) this.#owner.press(action);
      else if (data("open") === undefined) this.hold([]);
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    this.#pointed = false;
    if (event.key === "Escape" && this.#ids.length) return this.hold([]);
    const cell = closest(event.target, "button.cell");
    const zone = closest(cell, ".zone");
    if (!cell || !zone || !(event.key in ARROWS)) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    const cells = cellsIn(zone).filter((one) => one.tagName === "BUTTON");
    const box = cell.getBoundingClientRect();
    const beyond = cells.filter((one) => (one.getBoundingClientRect().y - box.y) * down > 20);
    const next = across
      ? cells[cells.indexOf(cell) + across]
      : nearest(beyond, box.x + box.width / 2, box.y + box.height / 2);
    if (!next) return;
    [cell.tabIndex, next.tabIndex] = [-1, 0];
    next.focus();
  }
}
