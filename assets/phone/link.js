// The socket to the game. It comes back by itself, and never sends a request twice.

import { recall, remember } from "./memory.js";

const RETRY_MS = 500;
const PATIENCE_MS = 4000;
const MOST_SECRETS = 10;
const ENDED = ["gone", "replaced"];

const secrets = () => JSON.parse(recall("localStorage", "secrets") ?? "[]");

export class Link {
  #socket = null;
  #timer = 0;
  #waiting = false;
  #ended = false;
  #listener;

  /** The listener gets `picture(picture)` and `offline()`. */
  constructor(listener) {
    this.#listener = listener;
    // After a sleep, a dead socket can still look open.
    const wake = () => !document.hidden && !this.#ended && this.connect();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
  }

  connect() {
    this.#drop();
    this.#ended = false;
    const socket = new WebSocket(`ws://${location.host}/socket`);
    this.#socket = socket;
    this.#expect();
    socket.onopen = () => this.hello(recall("sessionStorage", "code") ?? "", false);
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#lost();
  }

  hello(code, typed = true) {
    remember("sessionStorage", "code", code);
    this.send({ type: "hello", secrets: secrets(), code, typed });
  }

  /** One request at a time: a second tap before the answer is dropped. */
  send(request) {
    if (this.#waiting || this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#waiting = true;
    this.#expect();
    this.#socket.send(JSON.stringify(request));
    return true;
  }

  #expect() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), PATIENCE_MS);
  }

  #hear(picture) {
    if (picture.reply) {
      this.#waiting = false;
      clearTimeout(this.#timer);
    }
    if (picture.secret) {
      const kept = [picture.secret, ...secrets()].slice(0, MOST_SECRETS);
      remember("localStorage", "secrets", JSON.stringify(kept));
    }
    // Sending a refused code again would use up the tries that are allowed.
    if (picture.stage === "code") remember("sessionStorage", "code", "");
    this.#ended = ENDED.includes(picture.stage);
    if (this.#ended) this.#drop();
    this.#listener.picture(picture);
  }

  #lost() {
    this.#drop();
    this.#listener.offline();
    this.#timer = setTimeout(() => this.connect(), RETRY_MS);
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#waiting = false;
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
      this.#socket = null;
    }
  }
}
