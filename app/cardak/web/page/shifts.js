/**
 * Finds pieces in a scene, and moves them as the player has, until the host's answer comes.
 * It knows how pieces lie, and nothing of what a move means.
 */

/** @import { Piece, Place, Row, Scene, Shift, Zone } from "./types.js" */
/** @typedef {{piece: Piece, zone: Zone, row: Row, column: number}} Spot */

/** @param {Scene} scene */
export function zonesOf(scene) {
  return [...scene.cloth, ...scene.piles, scene.hand];
}

/**
 * @param {Scene} scene
 * @param {number} id
 * @returns {Spot | undefined}
 */
export function find(scene, id) {
  for (const zone of zonesOf(scene)) {
    for (const row of zone.rows) {
      const column = row.pieces.findIndex((piece) => piece?.id === id);
      const piece = row.pieces[column];
      if (piece) return { piece, zone, row, column };
    }
  }
}

/**
 * Several zones can share a name. The one with this row is meant, or else the last.
 *
 * @param {Scene} scene
 * @param {Place} place
 */
export function zoneAt(scene, [name, index]) {
  const named = zonesOf(scene).filter((zone) => zone.name === name);
  return named.find((zone) => zone.rows.some((row) => row.index === index)) ?? named.at(-1);
}

/**
 * @param {Scene} scene It is changed.
 * @param {Shift} shift
 */
export function apply(scene, { ids, to }) {
  const zone = zoneAt(scene, to);
  const spots = ids.map((id) => find(scene, id)).filter((spot) => spot !== undefined);
  if (!zone || !spots.length) return;
  const [, index, column] = to;
  let row = zone.rows.find((one) => one.index === index);
  const [first] = spots;
  const ousted = zone.look === "boxes" && row?.pieces[column];
  if (row && ousted) {
    [first.row.pieces[first.column], row.pieces[column]] = [ousted, first.piece];
    return;
  }
  spots.forEach(lift);
  const pieces = spots.map(({ piece }) => ({ ...piece, marks: [] }));
  if (zone.look === "rack") {
    row ??= [...zone.rows].reverse().find((one) => one.pieces.includes(null)) ?? zone.rows[0];
    shelve(row, pieces, column);
  } else if (zone.look === "melds" && !row) {
    zone.rows.push({ index: -1, pieces, brackets: [] });
    zone.note = "";
  } else {
    row ??= zone.rows[0];
    const inside = zone.look === "fan" ? column >= 0 : zone.look === "melds" && column === 0;
    const at = inside ? column : row.pieces.length;
    row.pieces.splice(at, 0, ...pieces);
    rebracket(row, at, pieces.length);
  }
}

/** @param {Spot} spot */
function lift({ piece, zone, row }) {
  const column = row.pieces.indexOf(piece);
  if (zone.look === "rack") row.pieces[column] = null;
  else row.pieces.splice(column, 1);
  row.brackets = row.brackets.filter((one) => column < one.start || column >= end(one));
  if (zone.look !== "rack") rebracket(row, column + 1, -1);
}

/**
 * Moves the brackets from a column on, and drops the one that the column cuts.
 *
 * @param {Row} row
 * @param {number} column
 * @param {number} by
 */
function rebracket(row, column, by) {
  row.brackets = row.brackets
    .filter((one) => column <= one.start || column >= end(one))
    .map((one) => one.start >= column ? { ...one, start: one.start + by } : one);
}

/**
 * Puts tiles into slots, and takes out the nearest gaps to make room.
 *
 * @param {Row} row
 * @param {Piece[]} pieces
 * @param {number} column
 */
function shelve(row, pieces, column) {
  const slots = row.pieces;
  const at = column < 0 ? slots.lastIndexOf(null) : Math.min(column, slots.length - pieces.length);
  const gaps = [...slots.keys()].filter((slot) => !slots[slot]);
  const middle = at + (pieces.length - 1) / 2;
  gaps.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  const used = gaps.slice(0, pieces.length);
  if (used.some((slot) => slot < at || slot >= at + pieces.length)) row.brackets = [];
  row.pieces = slots.filter((_, slot) => !used.includes(slot));
  row.pieces.splice(at, 0, ...pieces);
}

/** @param {{start: number, length: number}} bracket */
function end(bracket) {
  return bracket.start + bracket.length;
}
