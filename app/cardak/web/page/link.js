/** The WebSocket to the host. Once it has had a seat, it calls again whenever the link breaks. */

/** @import { Shown } from "./types.js" */
import { keep, kept, setup } from "./settings.js";

const PING_MS = 1500;
const SILENCE_MS = 7000;
const RETRY_MS = 1000;
const TEMPORARY = ["lost", "closed", "too_fast"];

/**
 * @typedef {object} Listener
 * @property {() => void} welcomed
 * @property {(shown: Shown, serial: number) => void} shown
 * @property {(cause: string) => void} interrupted The link is down, and is being tried again.
 * @property {(cause: string) => void} ended
 */

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #heard = 0;
  #said = 0;
  #timer = 0;
  #trying = false;
  #returning = false;
  #listener;
  /** Whether the host has sent a screen on the present connection. */
  up = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    // A phone that wakes, or finds a network again, should not wait for a timer.
    document.addEventListener("visibilitychange", () => this.#check());
    addEventListener("pageshow", () => this.#check());
    addEventListener("online", () => this.#trying && this.call(this.#returning));
  }

  /** @param {boolean} returning Whether to go on trying if nobody answers. */
  call(returning) {
    this.#hangUp();
    const address = new URL("seat", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = this.#socket = new WebSocket(address);
    this.#trying = true;
    this.#returning = returning;
    this.#heard = Date.now();
    this.#timer = setInterval(() => this.#check(), RETRY_MS);
    socket.onopen = () => {
      const { name, portrait, code, token, watch } = kept;
      const { build, language } = setup;
      this.send({
        type: "join",
        build,
        language,
        code,
        name,
        portrait,
        watch,
        token: token || null,
      });
    };
    socket.onmessage = (event) => this.#read(JSON.parse(event.data));
    socket.onclose = () => this.#lose("lost");
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#said = Date.now();
  }

  leave() {
    this.send({ type: "leave" });
    this.#hangUp();
    this.#trying = false;
  }

  /** @param {{type: string, token: string, cause: string, shown: Shown, serial: number}} message */
  #read(message) {
    this.#heard = Date.now();
    if (message.type === "welcome") {
      if (!kept.watch) keep({ token: message.token });
      this.#returning = true;
      this.#listener.welcomed();
    } else if (message.type === "screen") {
      this.up = true;
      this.#listener.shown(message.shown, message.serial);
    } else if (message.type === "goodbye") {
      this.#lose(message.cause);
    }
    // Timers hardly run in a tab that is not in front, but messages still arrive.
    this.#ping();
  }

  #ping() {
    if (Date.now() - this.#said >= PING_MS) this.send({ type: "ping" });
  }

  #check() {
    if (!this.#trying) return;
    if (!this.#socket) this.call(true);
    else if (Date.now() - this.#heard >= SILENCE_MS) this.#lose("lost");
    else this.#ping();
  }

  /** @param {string} cause */
  #lose(cause) {
    this.#hangUp();
    this.#trying = this.#returning && TEMPORARY.includes(cause);
    if (this.#trying) {
      this.#timer = setInterval(() => this.#check(), RETRY_MS);
      this.#listener.interrupted(cause);
    } else {
      this.#listener.ended(cause === "lost" ? "unreachable" : cause);
    }
  }

  #hangUp() {
    clearInterval(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.up = false;
  }
}
