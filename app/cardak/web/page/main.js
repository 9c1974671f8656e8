/** Starts the page: it joins or returns to a seat, and connects the dialogs and the keys. */

import { Chat } from "./chat.js";
import { byId, closest, patch } from "./dom.js";
import { drawJoin, drawMenu } from "./forms.js";
import { Link } from "./link.js";
import { Seat } from "./seat.js";
import { keep, kept, loadSetup, word } from "./settings.js";
import { dialog, showDialog } from "./sheets.js";
import { trouble } from "./voice.js";

const RETRY_MS = 2000;

const link = new Link({
  welcomed() {
    history.replaceState(null, "", `#${kept.code}`);
    chat.restart();
  },
  shown(shown, serial) {
    trouble("");
    seat.show(shown, serial);
    if (dialog("menu").open) showDialog("menu", drawMenu(shown.menu));
  },
  interrupted(cause) {
    if (cause === "closed" || !byId("trouble").textContent) {
      trouble(word(cause === "closed" ? "reopening" : "relinking"));
    }
    if (seat.shown) seat.interrupt();
    else showJoin(kept.code);
  },
  ended(cause) {
    if (cause === "version") return location.reload();
    if (!kept.watch && ["removed", "resigned", "wrong_code"].includes(cause)) keep({ token: "" });
    trouble("");
    showJoin(kept.code, word(`cause ${cause}`, { place: location.host }));
  },
});
const chat = new Chat((text) => {
  link.send({ type: "say", text });
  return link.up;
});
const seat = new Seat(link, chat);

/** @param {string} code */
function showJoin(code, remark = "") {
  seat.clear();
  patch(byId("main"), drawJoin(code, remark));
}

function begin() {
  const code = location.hash.slice(1, 21) || kept.code;
  if ((kept.token || (kept.watch && code)) && code === kept.code) link.call(true);
  else showJoin(code);
}

byId("main").addEventListener("submit", (event) => {
  event.preventDefault();
  const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
  const [name, portrait, code] = ["name", "portrait", "code"].map((key) => String(form.get(key)));
  const watch = event.submitter?.dataset.watch !== undefined;
  keep({ name: name.trim(), portrait, code, watch });
  showJoin(code, kept.name || watch ? "" : word("noName"));
  if (kept.name || watch) link.call(false);
});

addEventListener("change", async ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "chime") {
    keep({ chime: target.checked });
  }
  if (!(target instanceof HTMLSelectElement)) return;
  keep({ language: target.value });
  await loadSetup();
  if (seat.shown) link.call(true);
  else showJoin(location.hash.slice(1) || kept.code);
});

addEventListener("click", ({ target }) => {
  const box = closest(target, "dialog");
  const { action, open, leave, close } = closest(target, "button")?.dataset ?? {};
  if (open === "chat") {
    chat.show();
    seat.draw();
  }
  if (open === "menu") showDialog("menu", drawMenu(seat.shown?.menu ?? []));
  if (box && box.id !== "sheet" && (action || close !== undefined)) dialog(box.id).close();
  if (box && action) seat.press(action);
  if (leave !== undefined) {
    link.leave();
    trouble("");
    showJoin(kept.code);
    // The token is kept, so Join leads back to a game that is still on.
    keep({ code: "" });
  }
});

dialog("sheet").addEventListener("cancel", () => seat.closeSheet());

addEventListener("keydown", (event) => {
  const busy = document.querySelector("dialog[open]") || closest(event.target, "input, select");
  if (busy || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  // On a keyboard without Latin letters, a key goes by its place.
  const letter = /^[a-z]$/i.test(event.key)
    ? event.key.toUpperCase()
    : event.code.replace("Key", "");
  const action = seat.actions.find((one) => one.key === letter);
  if (action) seat.press(action.name);
});

// A new code, scanned while the page is open, changes only this part of the address.
addEventListener("hashchange", () => location.reload());

loadSetup().then(begin, () => setTimeout(() => location.reload(), RETRY_MS));
