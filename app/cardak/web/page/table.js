/** Draws a table, the lobby and the bar above them, whatever the game. */

/** @import { Place, Plate, Scene, Shown } from "./types.js" */
/** @import { Grip } from "./grip.js" */
import { all, byId, classes, make, portrait } from "./dom.js";
import { drawZone, namesIn } from "./pieces.js";
import { word } from "./settings.js";
import { actionButton, button, drawSheet } from "./sheets.js";
import { zoneAt } from "./shifts.js";

/** A hand of more pieces than this is worth putting in order. */
const FEW = 5;
/** The sizes that the melds on the cloth can shrink to, before the cloth has to scroll. */
const FITS = [1, 0.9, 0.8, 0.72, 0.65];

/**
 * @param {number} unread
 * @param {HTMLElement | null} clock
 * @param {HTMLElement | null} own The player's plate.
 */
export function drawBar(unread, clock, own) {
  const chat = make("button", {
    class: "button icon chat",
    "data-open": "chat",
    "aria-label": unread ? `${word("chat")} · ${unread}` : word("chat"),
  }, unread > 0 && make("span", { class: "badge" }, String(unread)));
  const menu = button("", {
    class: "button icon menu",
    "data-open": "menu",
    "aria-label": word("menu"),
  });
  return make("header", { class: "bar" }, own, clock, chat, menu);
}

/** @param {Plate} plate */
export function drawPlate(plate) {
  const states = [plate.onTurn && word("onTurn"), plate.away && word("away")].filter(Boolean);
  return make(
    "div",
    {
      class: classes("plate", plate.onTurn && "on-turn", plate.away && "away"),
      role: "group",
      "aria-label": [plate.name, ...states].join(", "),
    },
    make(
      "div",
      { class: "who" },
      portrait(plate.portrait),
      make("b", {}, plate.name),
      make(
        "span",
        { class: "about" },
        ...(plate.away ? [word("away")] : plate.facts).map((fact) => make("span", {}, fact)),
      ),
    ),
    ...plate.zones.map((zone) => drawZone(zone)),
  );
}

/**
 * The buttons for what is held: one for each place where it can go, and its chores.
 *
 * @param {Grip} grip
 */
function heldButtons(grip) {
  const { scene: { hand }, first: { zone, row, column, piece }, ids } = grip;
  /** @type {(label: string, to: Place, look: string, more?: string) => HTMLElement} */
  const goes = (label, to, look, more) =>
    button(label, {
      class: `button ${look}`,
      "data-key": look.includes("icon") ? look : to.join(),
      "data-to": JSON.stringify(to),
      "aria-label": more,
    });
  const targets = grip.targets.filter((one) => one.label && !one.quiet).map(({ label, to }) => {
    const there = zoneAt(grip.scene, to);
    const meld = there?.look === "melds" && there.rows.find((one) => one.index === to[1]);
    return goes(label, to, "primary", meld ? `${label}: ${namesIn(meld)}` : undefined);
  });
  const count = hand.rows.flatMap((one) => one.pieces).length;
  const nudges = zone === hand && count > FEW && !hand.gathers && ids.length === 1;
  const [left, right] = [Math.max(0, column - 1), Math.min(row.pieces.length - 1, column + 1)];
  const inBox = zone !== hand && zone.name === hand.name;
  return [
    nudges && goes("", [zone.name, row.index, left], "icon left", word("left")),
    nudges && goes("", [zone.name, row.index, right], "icon right", word("right")),
    ...targets,
    inBox && goes(word("takeBack"), [hand.name, hand.rows[0].index, -1], ""),
    grip.meld && ids.length === 1 && button(word("wholeMeld"), { "data-whole": true }),
    ...(ids.length === 1 ? piece.chores ?? [] : []).map(actionButton),
    button("", {
      class: "button icon cancel",
      "data-key": "cancel",
      "data-cancel": true,
      "aria-label": word("cancel"),
    }),
  ];
}

/**
 * @param {Shown} shown
 * @param {Scene} scene
 * @param {Grip | null} grip
 * @param {boolean} dragging
 * @param {HTMLElement} bar
 */
export function drawTable(shown, scene, grip, dragging, bar) {
  const lanes = scene.cloth.map((zone, at) => drawZone(zone, grip, at === scene.cloth.length - 1));
  const { notice } = shown;
  const others = scene.plates.slice(1);
  const felt = make(
    "div",
    { class: "felt" },
    make("div", { class: "others", style: `--others:${others.length}` }, ...others.map(drawPlate)),
    make("p", { class: "facts" }, ...scene.facts.map((fact) => make("span", {}, fact))),
    make("div", { class: "cloth" }, ...lanes),
    make("div", { class: "piles" }, ...scene.piles.map((zone) => drawZone(zone, grip))),
  );
  const prompt = make(
    "div",
    { class: classes("prompt", shown.onTurn && "on-turn") },
    notice && make("p", { class: "notice" }, portrait(notice.portrait), notice.text),
    make("p", {}, grip ? grip.first.piece.tip ?? word("holding") : shown.prompt),
  );
  const buttons = grip && !dragging ? heldButtons(grip) : scene.actions.map(actionButton);
  const looks = [`with-${scene.cloth[0]?.look ?? "piles"}`, `holds-${scene.hand.look}`];
  return make(
    "div",
    {
      class: classes("table", ...looks, scene.hand.gathers && "gathers", dragging && "dragging"),
      "data-key": "table",
    },
    make("h1", { class: "unseen" }, shown.title),
    bar,
    felt,
    prompt,
    make("div", { class: "hand" }, drawZone(scene.hand, grip)),
    make("div", { class: "buttons" }, ...buttons),
  );
}

/**
 * @param {Shown} shown
 * @param {HTMLElement} bar
 */
export function drawHall({ hall, prompt, piece }, bar) {
  const [title, body, buttons] = hall ? drawSheet(hall, "hall-title") : [];
  const status = make("p", { class: "status" }, prompt);
  const panel = make("div", { class: "panel" }, title, body, status, buttons);
  return make(
    "div",
    { class: classes("hall", piece && "watched"), "data-key": "hall" },
    bar,
    panel,
  );
}

let fitted = "";

/** Makes the melds as large as the cloth has room for, and brings a glowing one into sight. */
export function fitCloth() {
  const main = byId("main");
  const [cloth] = all(main, ".with-melds .cloth");
  const state = cloth && [cloth.clientWidth, cloth.clientHeight, all(cloth, ".cell").length].join();
  if (cloth && state !== fitted) {
    fitted = state;
    FITS.find((fit) => {
      main.style.setProperty("--fit", String(fit));
      return cloth.scrollHeight <= cloth.clientHeight;
    });
  }
  all(main, ".cloth .glows")[0]?.scrollIntoView({ block: "nearest" });
}
