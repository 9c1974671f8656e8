/** The form with which a guest joins, and the menu. */

/** @import { Action } from "./types.js" */
import { make, portrait } from "./dom.js";
import { kept, setup, word } from "./settings.js";
import { actionButton, button } from "./sheets.js";

function languageField() {
  const options = Object.entries(setup.languages).map(([code, name]) =>
    make("option", { value: code, lang: code, selected: code === setup.language }, name)
  );
  return make("label", {}, word("language"), make("select", { name: "language" }, ...options));
}

/**
 * @param {string} code What the address or the last visit has given.
 * @param {string} remark Why the last try failed.
 */
export function drawJoin(code, remark) {
  const chosen = setup.portraits.includes(kept.portrait) ? kept.portrait : setup.portraits[0];
  const faces = setup.portraits.map((value, at) =>
    make(
      "label",
      {},
      make("input", {
        type: "radio",
        name: "portrait",
        value,
        checked: value === chosen,
        "aria-label": word("portraitNumber", { number: at + 1 }),
      }),
      portrait(value),
    )
  );
  const name = make("input", {
    name: "name",
    value: kept.name,
    maxlength: setup.longestName,
    autocomplete: "given-name",
    enterkeyhint: "go",
  });
  const codeField = make("input", {
    name: "code",
    value: code,
    maxlength: 20,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const form = make(
    "form",
    { class: "panel", id: "join" },
    make("h2", {}, word("joinTitle")),
    make(
      "div",
      { class: "body" },
      make("label", {}, word("name"), name),
      make("div", { class: "faces", role: "radiogroup", "aria-label": word("portrait") }, ...faces),
      make("div", { class: "pair" }, make("label", {}, word("code"), codeField), languageField()),
    ),
    make("p", { class: "status warning", role: "alert" }, remark),
    make(
      "div",
      { class: "buttons" },
      button(word("join"), { type: "submit", class: "button primary" }),
      button(word("watch"), { type: "submit", "data-watch": true }),
    ),
  );
  return make("div", { class: "hall", "data-key": "join" }, make("h1", {}, "Çardak"), form);
}

/** @param {Action[]} actions */
export function drawMenu(actions) {
  const chime = make("input", { type: "checkbox", name: "chime", checked: kept.chime });
  return [
    make("h2", { id: "menu-title" }, word("menu")),
    make(
      "div",
      { class: "body" },
      ...actions.map(actionButton),
      make("label", { class: "switch" }, chime, word("chime")),
      languageField(),
    ),
    make(
      "div",
      { class: "buttons" },
      button(word("leave"), { "data-leave": true }),
      button(word("close"), { "data-close": true, class: "button primary" }),
    ),
  ];
}
