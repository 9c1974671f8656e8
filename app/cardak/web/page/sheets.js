/** Draws buttons and sheets, and opens and closes dialogs. */

/** @import { Action, Line, Sheet } from "./types.js" */
/** @import { Attributes, Child } from "./dom.js" */
import { byId, classes, make, patch, portrait } from "./dom.js";
import { drawZone } from "./pieces.js";

/**
 * @param {string} label
 * @param {Attributes} attributes
 */
export function button(label, attributes) {
  return make("button", { type: "button", class: "button", ...attributes }, label);
}

/** @param {Action} action */
export function actionButton(action) {
  return button(action.label, {
    class: classes("button", action.primary && "primary"),
    "data-key": action.name,
    "data-action": action.name,
    "aria-disabled": action.disabled && "true",
    "aria-keyshortcuts": action.key,
  });
}

/** @param {Line} line */
function drawLine(line) {
  const words = make(
    "div",
    { class: "words" },
    line.title && make("h3", {}, line.title),
    line.text && make("p", {}, line.text),
  );
  const figures = make(
    "div",
    { class: "figures" },
    line.score && make("b", {}, line.score),
    line.total && make("span", {}, line.total),
  );
  return make(
    "li",
    { class: classes("line", line.lit && "lit") },
    line.portrait && portrait(line.portrait),
    words,
    line.action ? actionButton(line.action) : figures,
    line.zones && make("div", { class: "shown" }, ...line.zones.map((zone) => drawZone(zone))),
  );
}

/** @param {string[][]} rows */
function drawGrid(rows) {
  const lines = rows.map((cells, row) =>
    make(
      "tr",
      {},
      ...cells.map((text, column) =>
        row && column ? make("td", {}, text) : make("th", { scope: row ? "row" : "col" }, text)
      ),
    )
  );
  return make("table", {}, make("tbody", {}, ...lines));
}

/**
 * @param {Sheet} sheet
 * @param {string} id The id of its title.
 */
export function drawSheet(sheet, id) {
  const body = make(
    "div",
    { class: "body", tabindex: 0, role: "group", "aria-labelledby": id },
    sheet.text && make("p", { class: "lead" }, sheet.text),
    ...(sheet.grids ?? []).map(drawGrid),
    sheet.lines.length > 0 && make("ul", {}, ...sheet.lines.map(drawLine)),
    sheet.footnote && make("p", { class: "footnote" }, sheet.footnote),
  );
  const buttons = make("div", { class: "buttons" }, ...sheet.actions.map(actionButton));
  return [make("h2", { id }, sheet.title), body, buttons];
}

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/**
 * Shows a dialog with these contents, or closes it.
 *
 * @param {string} id
 * @param {Child[] | null} contents
 */
export function showDialog(id, contents) {
  const box = dialog(id);
  if (!contents) return box.close();
  const title = box.querySelector("h2")?.textContent;
  patch(box, ...contents);
  if (box.open && title === box.querySelector("h2")?.textContent) return;
  if (!box.open) box.showModal();
  box.querySelector(".body")?.scrollTo(0, 0);
  const first = box.querySelector(".primary") ?? box.querySelector(".buttons button");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
}
