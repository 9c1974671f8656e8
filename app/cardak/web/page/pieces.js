/** Draws a zone of pieces in each of its looks. */

/** @import { Bracket, Piece, Place, Row, Zone } from "./types.js" */
/** @import { Attributes } from "./dom.js" */
/** @import { Grip } from "./grip.js" */
import { classes, make, portrait } from "./dom.js";
import { kept, word } from "./settings.js";

/** The places of the faces in the pictures that `packaging/make_page_art.py` paints. */
const EXTRAS = ["", "*", "F"];
const COLOURS = "YBKR";
const RANKS = "23456789TJQKA";
const SUITS = "cdhs";

/** @param {string} face */
function sprite(face) {
  if (EXTRAS.includes(face)) return [13, EXTRAS.indexOf(face)];
  if (SUITS.includes(face[1])) return [RANKS.indexOf(face[0]), SUITS.indexOf(face[1])];
  const [colour, ...number] = face.replace("*", "");
  return [Number(number.join("")) - 1, COLOURS.indexOf(colour) + (face[0] === "*" ? 4 : 0)];
}

/**
 * @param {Piece} piece
 * @param {Attributes} attributes
 */
export function faceOf(piece, attributes = {}) {
  const [x, y] = sprite(piece.face);
  return make("span", {
    class: classes("piece", ...piece.marks ?? []),
    style: `--x:${x};--y:${y}`,
    "data-face": piece.face,
    "data-piece": piece.id,
    ...attributes,
  }, piece.as ? make("span", { class: "as" }, `=${piece.as}`) : null);
}

/** @param {Piece} piece */
function spoken(piece) {
  return [piece.name, ...(piece.marks ?? []).map((mark) => word(mark))].join(", ");
}

/** @param {Row} row */
export function namesIn(row) {
  return row.pieces.flatMap((piece) => piece ? [spoken(piece)] : []).join("; ");
}

/**
 * @param {Grip | null} grip
 * @param {Place} place
 */
function glow(grip, place) {
  const target = grip?.targetAt(place);
  return target && !target.quiet && "glows";
}

/**
 * One piece or empty slot. It is a button if it can be picked up, or if something can be put there.
 *
 * @param {Zone} zone
 * @param {Row} row
 * @param {number} column
 * @param {Grip | null} grip
 */
function cell(zone, row, column, grip) {
  const piece = row.pieces[column];
  const held = grip?.ids.includes(piece?.id ?? 0);
  const live = piece?.targets || zone.arranges;
  const meld = row.brackets.find(({ start, length }) => start <= column && column < start + length);
  const name = piece ? spoken(piece) : word("emptySlot");
  return make(live ? "button" : "span", {
    class: classes("cell", held && "held", glow(grip, [zone.name, row.index, column])),
    "data-key": zone.look === "fan" ? piece?.id : column,
    "data-column": column,
    "data-id": piece?.targets && piece.id,
    role: !live && piece && "img",
    tabindex: live && -1,
    "aria-label": (live || piece) && (meld && live ? `${name} (${meld.text})` : name),
    "aria-pressed": piece?.targets && String(Boolean(held)),
  }, piece && faceOf(piece));
}

/** @param {Bracket} bracket */
function label(bracket, style = "") {
  const attributes = { class: `bracket tint${bracket.tint}`, style };
  const handle = bracket.targets ? { "data-meld": bracket.start } : {};
  return make("span", { ...attributes, ...handle }, make("span", {}, bracket.text));
}

/** @type {Record<string, (zone: Zone, row: Row, grip: Grip | null) => HTMLElement[]>} */
const ROWS = {
  rack: (zone, row, grip) => [
    ...row.pieces.map((_, column) => cell(zone, row, column, grip)),
    ...row.brackets.map((one) => label(one, `grid-column:${one.start + 1}/span ${one.length}`)),
  ],
  melds: (zone, row, grip) => row.pieces.map((_, column) => cell(zone, row, column, grip)),
  fan(zone, row, grip) {
    const parts = [];
    for (let column = 0; column < row.pieces.length;) {
      const bracket = row.brackets.find((one) => one.start === column);
      const length = bracket?.length ?? 1;
      const cells = Array.from({ length }, () => cell(zone, row, column++, grip));
      const cards = make("span", { class: "cards" }, ...cells);
      parts.push(make("span", { class: "clump" }, cards, bracket && label(bracket)));
    }
    return parts;
  },
  boxes(zone, row, grip) {
    const length = Math.max(row.size ?? 0, row.pieces.length);
    const cells = Array.from({ length }, (_, column) => cell(zone, row, column, grip));
    const { name, note, warning, empty } = row.caption ?? {};
    const caption = make(
      "span",
      { class: classes("caption", warning && "warning", empty && "empty") },
      name,
      note && make("b", {}, note),
    );
    return [make("span", { class: "cards" }, ...cells), caption];
  },
};

/**
 * @param {Zone} zone
 * @param {Grip | null} grip
 */
function pile(zone, grip) {
  const { pieces } = zone.rows[0];
  const top = pieces.at(-1);
  const held = grip?.ids.includes(top?.id ?? 0);
  const facts = [zone.label, top?.face && spoken(top), zone.badge].filter(Boolean);
  return make(
    zone.name ? "button" : "span",
    {
      class: classes("zone pile", zone.lit && "lit", glow(grip, [zone.name, -1, -1])),
      role: !zone.name && "img",
      "data-zone": zone.name || null,
      "data-id": top?.targets && top.id,
      "data-action": zone.tap?.name,
      "aria-label": facts.join(": "),
      "aria-keyshortcuts": zone.tap?.key,
    },
    make(
      "span",
      { class: classes("cell", held && "held") },
      ...pieces.map((piece) => piece && faceOf(piece, { "data-key": piece.id })),
      zone.badge && make("b", { class: "badge" }, zone.badge),
    ),
    (zone.name || kept.watch) && make("span", { class: "name" }, zone.label),
  );
}

/**
 * @param {Zone} zone
 * @param {Grip | null} grip
 * @param {boolean} last Of the zones that share a name, only the last stands for them all.
 */
export function drawZone(zone, grip = null, last = true) {
  if (zone.look === "pile") return pile(zone, grip);
  const rows = zone.rows.map((row) =>
    make("div", {
      class: classes("row", row.index >= 0 && glow(grip, [zone.name, row.index, -1])),
      role: zone.look === "melds" ? "img" : zone.look === "boxes" && "group",
      "aria-label": zone.look === "melds" ? namesIn(row) : row.caption?.name,
      "data-row": row.index,
      style: zone.look === "rack" && `--slots:${row.pieces.length}`,
    }, ...ROWS[zone.look](zone, row, grip))
  );
  const owner = zone.portrait && make(
    "span",
    { class: "owner" },
    portrait(zone.portrait),
    zone.badge && make("span", { class: "badge" }, zone.badge),
  );
  const note = zone.note && make("p", { class: "note" }, zone.note);
  const count = zone.rows.reduce((sum, row) => sum + row.pieces.length, 0);
  const hidden = count > 0 && zone.rows.every((row) => row.pieces.every((one) => one?.face === ""));
  const glows = last && glow(grip, [zone.name, -1, -1]);
  return make(
    "div",
    {
      class: classes("zone", zone.look, hidden && "backs", count > 11 && "long", glows),
      role: zone.label && (zone.arranges ? "toolbar" : "group") || null,
      "aria-label": zone.label || null,
      "data-zone": zone.name || null,
    },
    owner,
    make("div", { class: "rows", "aria-hidden": hidden && "true" }, ...rows),
    note,
  );
}
