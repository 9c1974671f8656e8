/** The host's latest screen, with the player's own moves laid over it until they are answered. */

/** @import { Action, Place, Scene, Shift, Shown } from "./types.js" */
/** @import { Chat } from "./chat.js" */
/** @import { Grip } from "./grip.js" */
/** @import { Link } from "./link.js" */
import { Clock } from "./clock.js";
import { all, byId, closest, patch } from "./dom.js";
import { Handling } from "./handling.js";
import { depart } from "./motion.js";
import { word } from "./settings.js";
import { dialog, drawSheet, showDialog } from "./sheets.js";
import { apply, zonesOf } from "./shifts.js";
import { drawBar, drawHall, drawPlate, drawTable, fitCloth } from "./table.js";
import { cheer, chime, MOMENT_MS, speak, toast } from "./voice.js";

/** Time to see a deal's last move before the showdown covers it. */
const SHOWDOWN_MS = 1100;
const IN_SHEET = "sheet/";

export class Seat {
  /** @type {Shown | null} */
  shown = null;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {{serial: number, shifts: Shift[], closes: boolean}[]} */
  #unanswered = [];
  #serial = 0;
  #showdownDue = 0;
  #clock = new Clock();
  #link;
  #chat;
  #handling = new Handling({
    scene: () => this.#scene,
    draw: () => this.draw(),
    drop: (grip, place) => this.#drop(grip, place),
    press: (name) => this.press(name),
  });

  /**
   * @param {Link} link
   * @param {Chat} chat
   */
  constructor(link, chat) {
    this.#link = link;
    this.#chat = chat;
    addEventListener("resize", fitCloth);
  }

  /**
   * @param {Shown} shown
   * @param {number} serial The last press or drop that the host has dealt with.
   */
  show(shown, serial) {
    const [before, arrive] = [this.shown, depart()];
    const dealt = before?.stamp !== shown.stamp || !before.scene;
    this.shown = shown;
    this.#unanswered = this.#unanswered.filter((one) => one.serial > serial && !dealt);
    if (dealt) this.#handling.release();
    if (shown.ends && !dealt) {
      this.#showdownDue = setTimeout(() => {
        this.#showdownDue = 0;
        this.draw();
      }, shown.moment ? MOMENT_MS : SHOWDOWN_MS);
    }
    this.#clock.set(shown.clock);
    this.#chat.hear(shown.chat, shown.notes, shown.prompt);
    this.#redraw();
    const plates = all(byId("main"), ".plate .portrait");
    arrive(dealt ? all(document, ".facts")[0] : plates[shown.mover ?? -1], dealt);
    shown.told.forEach(speak);
    if (shown.notice && shown.notice.text !== before?.notice?.text) speak(shown.notice.text);
    if (shown.prompt !== before?.prompt && (shown.onTurn || !shown.told.length)) {
      speak(shown.prompt);
    }
    shown.notes.forEach(toast);
    if (shown.moment) cheer(shown.moment);
    if (shown.onTurn && before && !before.onTurn && (dealt || shown.mover)) chime();
    document.title = `${shown.title} · Çardak`;
  }

  /** The link is down. What the host has not answered may never have reached it. */
  interrupt() {
    this.#unanswered = [];
    this.#clock.set(null);
    this.#handling.hold([]);
  }

  clear() {
    this.shown = null;
    this.#scene = undefined;
    this.interrupt();
    ["sheet", "menu", "chat"].forEach((id) => dialog(id).close());
  }

  draw() {
    const arrive = depart();
    this.#redraw();
    arrive(undefined, false);
  }

  /** @returns {Action[]} */
  get actions() {
    const [shown, scene] = [this.shown, this.#scene];
    const zones = scene ? zonesOf(scene) : [];
    const pieces = zones.flatMap((zone) => zone.rows).flatMap((row) => row.pieces);
    const sheets = [shown?.sheet, shown?.hall].filter((sheet) => sheet !== undefined);
    return [
      ...scene?.actions ?? [],
      ...shown?.menu ?? [],
      ...zones.flatMap((zone) => zone.tap ?? []),
      ...pieces.flatMap((piece) => piece?.chores ?? []),
      ...sheets.flatMap((
        one,
      ) => [...one.actions, ...one.lines.flatMap((line) => line.action ?? [])]),
    ];
  }

  /** @param {string} name */
  press(name) {
    const action = this.actions.find((one) => one.name === name);
    if (action?.disabled) return;
    this.#send({ type: "press", name }, action?.shifts ?? [], name.startsWith(IN_SHEET));
  }

  closeSheet() {
    this.press(`${IN_SHEET}close`);
  }

  /**
   * @param {Grip} grip
   * @param {Place} to
   */
  #drop(grip, to) {
    const { ids } = grip;
    this.#send({ type: "drop", ids, to }, grip.fits(to) ? [{ ids, to }] : [], false);
  }

  /**
   * @param {object} message
   * @param {Shift[]} shifts
   * @param {boolean} closes
   */
  #send(message, shifts, closes) {
    const arrive = depart();
    if (this.shown && this.#link.up) {
      const serial = ++this.#serial;
      this.#link.send({ ...message, serial, stamp: this.shown.stamp });
      this.#unanswered.push({ serial, shifts, closes });
    }
    clearTimeout(this.#showdownDue);
    this.#showdownDue = 0;
    this.#handling.release();
    this.#redraw();
    arrive(undefined, false);
  }

  #redraw() {
    const { shown } = this;
    if (!shown) return;
    const main = byId("main");
    const scene = this.#scene = structuredClone(shown.scene);
    if (scene) this.#unanswered.flatMap((one) => one.shifts).forEach((one) => apply(scene, one));
    const { grip, dragging } = this.#handling;
    const focus = closest(document.activeElement, "#main button");
    const spot = { zone: closest(focus, ".zone"), column: Number(focus?.dataset.column) };
    const own = scene ? drawPlate(scene.plates[0]) : null;
    const bar = drawBar(this.#chat.unread, this.#clock.draw(), own);
    document.body.dataset.pieces = shown.piece ?? "";
    document.body.dataset.waiting = String(this.#unanswered.length);
    patch(main, scene ? drawTable(shown, scene, grip, dragging, bar) : drawHall(shown, bar));
    fitCloth();
    keepFocus(focus, spot.zone, spot.column);
    const closing = this.#showdownDue || this.#unanswered.some((one) => one.closes);
    showDialog("sheet", shown.sheet && !closing ? drawSheet(shown.sheet, "sheet-title") : null);
    const held = grip?.ids.join() ?? "";
    if (held && held !== main.dataset.held) speak(grip?.first.piece.tip ?? word("holding"));
    main.dataset.held = held;
  }
}

/**
 * Gives each zone one stop for Tab, and the focus a new home if its button has gone.
 *
 * @param {HTMLElement | null} focus
 * @param {HTMLElement | null} zone
 * @param {number} column
 */
function keepFocus(focus, zone, column) {
  const main = byId("main");
  if (focus && document.activeElement !== focus) {
    const cells = all(zone?.isConnected ? zone : main, "button.cell");
    const inHand = all(main, ".hand [data-id]");
    const same = cells.find((cell) => Number(cell.dataset.column) === column);
    const home = same ?? inHand[0] ?? all(main, ".buttons button").at(-1);
    (focus.isConnected ? focus : home)?.focus({ preventScroll: true });
  }
  for (const one of all(main, ".zone")) {
    const cells = all(one, "button.cell");
    const stop = cells.find((cell) => cell === document.activeElement) ??
      cells.find((cell) => cell.matches(".held")) ?? cells.find((cell) => cell.dataset.id);
    if (stop) stop.tabIndex = 0;
  }
}
