/**
 * What the host sends. `present/page_seat/encoder.py` and `seat.py` write it.
 *
 * @typedef {[zone: string, row: number, column: number]} Place -1 is a whole row or zone.
 * @typedef {{to: Place, label: string, quiet?: boolean}} Target
 * @typedef {{ids: number[], to: Place}} Shift
 *
 * @typedef {object} Action
 * @property {string} name
 * @property {string} label
 * @property {boolean} [primary]
 * @property {boolean} [disabled]
 * @property {string} [key]
 * @property {Shift[]} [shifts] Where it sends pieces, to be shown before the host answers.
 *
 * @typedef {object} Piece
 * @property {string} face In the game's notation. "" is a back, and "*" the back of an okey.
 * @property {string} name
 * @property {number} [id]
 * @property {("fresh" | "hinted" | "spent" | "swap" | "dot")[]} [marks]
 * @property {number} [as] The number that an okey stands for.
 * @property {Target[]} [targets] Present if it can be picked up.
 * @property {string} [tip]
 * @property {Action[]} [chores]
 *
 * @typedef {{start: number, length: number, text: string, tint: number, targets?: Target[]}} Bracket
 * @typedef {{name?: string, note?: string, warning?: boolean, empty?: boolean}} Caption
 *
 * @typedef {object} Row
 * @property {number} index
 * @property {(Piece | null)[]} pieces
 * @property {Bracket[]} brackets
 * @property {number} [size]
 * @property {Caption} [caption]
 *
 * @typedef {object} Zone
 * @property {"rack" | "fan" | "pile" | "melds" | "boxes"} look
 * @property {string} name
 * @property {string} label
 * @property {Row[]} rows
 * @property {boolean} [lit]
 * @property {Action} [tap]
 * @property {boolean} [arranges]
 * @property {boolean} [gathers]
 * @property {string} [portrait]
 * @property {string} [badge]
 * @property {string} [note]
 *
 * @typedef {object} Plate
 * @property {string} name
 * @property {string} portrait
 * @property {string[]} facts
 * @property {Zone[]} zones
 * @property {boolean} [onTurn]
 * @property {boolean} [away]
 *
 * @typedef {object} Scene
 * @property {Plate[]} plates
 * @property {string[]} facts
 * @property {Zone[]} cloth
 * @property {Zone[]} piles
 * @property {Zone} hand
 * @property {Action[]} actions
 *
 * @typedef {object} Line
 * @property {string} [title]
 * @property {string} [text]
 * @property {string} [portrait]
 * @property {Zone[]} [zones]
 * @property {string} [score]
 * @property {string} [total]
 * @property {boolean} [lit]
 * @property {Action} [action]
 *
 * @typedef {object} Sheet
 * @property {string} title
 * @property {string} [text]
 * @property {Line[]} lines
 * @property {Action[]} actions
 * @property {string[][][]} [grids]
 * @property {string} [footnote]
 *
 * @typedef {{name: string, portrait: string, text: string, own: boolean}} Said
 * @typedef {{title: string, detail: string, own: boolean}} Moment
 * @typedef {{move: number, bank: number, own: boolean, name: string}} Time
 *
 * @typedef {object} Shown
 * @property {string} stamp
 * @property {string} title
 * @property {string} prompt
 * @property {Action[]} menu
 * @property {string[]} notes
 * @property {string[]} told
 * @property {Said[]} chat The lines that are new to this link.
 * @property {Sheet} [hall] The lobby, the standings or a watcher's deal, while there is no scene.
 * @property {Scene} [scene]
 * @property {Sheet} [sheet]
 * @property {"tile" | "card"} [piece]
 * @property {boolean} [onTurn]
 * @property {number | null} [mover] The plate of whoever moved last.
 * @property {boolean} [ends] Whether the deal has just ended.
 * @property {{text: string, portrait: string} | null} [notice]
 * @property {Time | null} [clock]
 * @property {Moment | null} moment
 *
 * @typedef {object} Setup
 * @property {string} build
 * @property {string} language
 * @property {Record<string, string>} languages
 * @property {Record<string, string>} words
 * @property {string[]} portraits
 * @property {string[]} sayings
 * @property {number} longestName
 * @property {number} longestChat
 */

export {};
