/** The pieces that the player holds, and where the host has said that they can go. */

/** @import { Bracket, Place, Scene, Target } from "./types.js" */
/** @import { Spot } from "./shifts.js" */
import { find, zoneAt } from "./shifts.js";

export class Grip {
  /**
   * @param {Scene} scene
   * @param {number[]} ids
   * @returns {Grip | null} Null if any of them can no longer be picked up.
   */
  static of(scene, ids) {
    const spots = ids.map((id) => find(scene, id)).filter((spot) => spot !== undefined);
    const loose = spots.filter((spot) => spot.piece.targets);
    return ids.length && loose.length === ids.length ? new Grip(scene, ids, loose) : null;
  }

  /**
   * @param {Scene} scene
   * @param {number[]} ids
   * @param {Spot[]} spots
   */
  constructor(scene, ids, spots) {
    this.scene = scene;
    this.ids = ids;
    this.spots = spots;
    this.first = spots[0];
    const { row, column, piece } = this.first;
    /** @type {Bracket | undefined} The meld that the first piece lies in. */
    this.meld = row.brackets.find((one) =>
      one.targets && one.start <= column && column < one.start + one.length
    );
    const own = piece.targets ?? [];
    /** @type {Target[]} */
    this.targets = ids.length === 1 ? own : this.meld?.targets ?? own.filter((one) => !one.quiet);
  }

  /** The ids of the whole meld that the first piece lies in. */
  get meldIds() {
    const { start = 0, length = 0 } = this.meld ?? {};
    return this.first.row.pieces.slice(start, start + length).map((piece) => piece?.id ?? 0);
  }

  /** @param {Place} place */
  targetAt(place) {
    return this.targets.find(({ to }) => to.every((part, at) => part === place[at]));
  }

  /**
   * Whether a drop here is a move that the host has offered, or only rearranges the hand.
   *
   * @param {Place} place
   */
  fits(place) {
    const zone = zoneAt(this.scene, place);
    const row = zone?.rows.find((one) => one.index === place[1]);
    const staying = this.spots.filter((spot) => spot.row === row).length;
    const tooMany = row?.size && row.pieces.length - staying + this.ids.length > row.size;
    if (this.targetAt(place)) return this.ids.length === 1 || !tooMany;
    const own = zone?.name === this.first.zone.name;
    return Boolean(zone?.arranges && (own || this.targetAt([zone.name, -1, -1])));
  }
}
