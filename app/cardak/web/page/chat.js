/** The chat: its lines, and the dialog that shows them. */

/** @import { Said } from "./types.js" */
import { closest, make, portrait } from "./dom.js";
import { kept, setup, word } from "./settings.js";
import { button, dialog, showDialog } from "./sheets.js";
import { toast } from "./voice.js";

const KEPT = 200;

export class Chat {
  /** @type {Partial<Said>[]} A line with no name is the host's remark. */
  #lines = [];
  #prompt = "";
  /** Whether the next lines are the earlier chat, which a new link brings along. */
  #recalling = true;
  unread = 0;

  /** @param {(text: string) => boolean} say Says whether the words could be sent. */
  constructor(say) {
    dialog("chat").addEventListener("submit", (event) => {
      event.preventDefault();
      const field = /** @type {HTMLInputElement} */ (dialog("chat").querySelector("input"));
      if (field.value.trim() && say(field.value)) field.value = "";
    });
    dialog("chat").addEventListener("click", ({ target }) => {
      const saying = closest(target, ".sayings button")?.textContent;
      if (saying && say(saying)) dialog("chat").close();
    });
  }

  restart() {
    this.#recalling = true;
  }

  /**
   * @param {Said[]} lines
   * @param {string[]} notes
   * @param {string} prompt
   */
  hear(lines, notes, prompt) {
    const { open } = dialog("chat");
    const remarks = open ? notes.map((text) => ({ text })) : [];
    this.#lines = [...this.#recalling ? [] : this.#lines, ...lines, ...remarks].slice(-KEPT);
    for (const line of open || this.#recalling ? [] : lines.filter((one) => !one.own)) {
      this.unread += 1;
      toast(`${line.name}: ${line.text}`);
    }
    [this.#prompt, this.#recalling] = [prompt, false];
    if (open) this.show(lines.length + notes.length > 0);
  }

  show(toTheEnd = true) {
    this.unread = 0;
    const lines = this.#lines.map((line) =>
      make(
        "p",
        { class: line.name ? "said" : "said remark" },
        line.portrait && portrait(line.portrait),
        make("span", {}, line.name && make("b", {}, `${line.name}: `), line.text),
      )
    );
    const field = make("input", {
      maxlength: setup.longestChat,
      autocomplete: "off",
      enterkeyhint: "send",
      placeholder: word("say"),
      "aria-label": word("say"),
    });
    showDialog("chat", [
      make("h2", { id: "chat-title" }, word("chat")),
      make(
        "div",
        { class: "body", role: "log", tabindex: 0, "aria-labelledby": "chat-title" },
        ...lines.length ? lines : [make("p", { class: "lead" }, word("quiet"))],
      ),
      make("p", { class: "status", role: "status" }, this.#prompt),
      !kept.watch &&
      make("div", { class: "sayings" }, ...setup.sayings.map((text) => button(text, {}))),
      !kept.watch && make("form", {}, field, button(word("send"), { type: "submit" })),
      make("div", { class: "buttons" }, button(word("close"), { "data-close": true })),
    ]);
    if (toTheEnd) dialog("chat").querySelector(".body")?.scrollTo(0, 1e6);
  }
}
