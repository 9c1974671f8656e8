/** Counts down from what the host last said. The host's own clock decides. */

/** @import { Time } from "./types.js" */
import { classes, make, patch } from "./dom.js";
import { word } from "./settings.js";
import { toast } from "./voice.js";

const WARNING_S = 10;

export class Clock {
  /** @type {Time | null} */
  #time = null;
  #since = 0;
  #timer = 0;
  #warned = false;

  /** @param {Time | null | undefined} time */
  set(time) {
    this.#time = time ?? null;
    this.#since = performance.now();
    clearInterval(this.#timer);
    if (time) this.#timer = setInterval(() => this.#tick(), 250);
  }

  draw() {
    return this.#time && make("div", { id: "clock", "data-key": "clock" }, this.#dial(this.#time));
  }

  /** @param {Time} time */
  #dial({ move, bank, own, name }) {
    const used = (performance.now() - this.#since) / 1000;
    const left = Math.max(0, Math.ceil(move + bank - used));
    const banked = used >= move;
    const short = own && left <= WARNING_S;
    if (short && !this.#warned) toast(word("nearlyOut"));
    this.#warned = short;
    return make(
      "div",
      {
        class: classes(own && "own", banked && "banked"),
        role: "timer",
        "aria-label": word("clock"),
      },
      make("b", {}, String(banked ? left : Math.ceil(move - used))),
      make("span", {}, own ? (banked ? word("bank") : `+${Math.ceil(bank)}`) : name),
    );
  }

  #tick() {
    const box = document.getElementById("clock");
    if (box && this.#time) patch(box, this.#dial(this.#time));
  }
}
