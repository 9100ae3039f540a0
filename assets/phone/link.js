// The way to the game: plain requests, one of which always waits for the next picture.
// It comes back by itself. A request whose answer was lost is sent again only if nothing has changed.

import { recall, remember } from "./memory.js";

const PATIENCE_MS = 6000;
const HELD_MS = 5000;
const RETRY_MS = [100, 500, 1000, 2000];
const ENDED = ["gone", "replaced"];

function randomWord() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

function secrets() {
  const kept = recall("localStorage", "secrets") ?? [randomWord()];
  remember("localStorage", "secrets", kept);
  return kept;
}

const page = randomWord();
let attempts = 0;

const greeting = (typed) => ({
  type: "hello",
  page,
  attempt: ++attempts,
  secrets: secrets(),
  code: String(recall("sessionStorage", "code") ?? ""),
  typed,
  was_member: recall("localStorage", "member") ?? false,
  wish: recall("sessionStorage", "wish") ?? {},
});

export class Link {
  #line = null; // one unbroken run of calls
  #picture = null;
  #pending = null;
  #failures = 0;
  #timer = 0;
  #listener;

  /** The listener gets `picture(picture, remark)`, `trouble(kind)` and `busy(boolean)`. */
  constructor(listener) {
    this.#listener = listener;
    // After a sleep, a dead call can still look open.
    const wake = () => !document.hidden && !ENDED.includes(this.#picture?.stage) && this.connect();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
  }

  async connect(typed = false) {
    this.#hangUp();
    const line = { name: randomWord(), seen: 0, calls: new Set(), open: false };
    this.#line = line;
    await this.#call(line, greeting(typed));
    if (line !== this.#line) return;
    line.open = true;
    this.#sendPending(line);
    while (line === this.#line) await this.#call(line, null);
  }

  type(code) {
    remember("sessionStorage", "code", code);
    this.connect(true);
  }

  /** One request at a time: a second tap before the answer is dropped. */
  send(request) {
    if (this.#pending) return;
    const { stage, at } = this.#picture;
    this.#setPending({ request, stage, at });
    if (this.#line?.open) this.#sendPending(this.#line);
  }

  async #sendPending(line) {
    const pending = this.#pending;
    if (!pending) return;
    const stillDue = pending.stage === this.#picture.stage && pending.at === this.#picture.at;
    if (stillDue) await this.#call(line, pending.request);
    if (line === this.#line) this.#setPending(null);
  }

  #setPending(pending) {
    this.#pending = pending;
    this.#listener.busy(Boolean(pending));
  }

  async #call(line, request) {
    const call = new AbortController();
    const timer = setTimeout(() => call.abort(), PATIENCE_MS + (request ? 0 : HELD_MS));
    line.calls.add(call);
    let [message, trouble] = [null, ""];
    try {
      const body = JSON.stringify({ link: line.name, seen: line.seen, request });
      const response = await fetch("/call", { method: "POST", body, signal: call.signal });
      if (response.status === 200) message = await response.json();
      else if (response.status !== 204) trouble = response.status === 410 ? "offline" : "refused";
    } catch {
      trouble = "offline";
    }
    clearTimeout(timer);
    line.calls.delete(call);
    if (line !== this.#line) return;
    if (trouble) this.#lost(trouble);
    else if (message) this.#hear(line, message);
  }

  #hear(line, { number, picture, remark }) {
    if (number <= line.seen) return;
    [line.seen, this.#picture, this.#failures] = [number, picture, 0];
    // Sending a refused code again would use up the tries that are allowed.
    if (picture.stage === "code") remember("sessionStorage", "code", "");
    if (picture.stage !== "code" && !ENDED.includes(picture.stage)) {
      remember("localStorage", "member", picture.is_member ?? false);
      remember("sessionStorage", "wish", picture.wish ?? {});
    }
    if (ENDED.includes(picture.stage)) {
      this.#hangUp();
      this.#setPending(null);
    }
    this.#listener.picture(picture, remark);
  }

  #lost(trouble) {
    this.#hangUp();
    // One failed call is common, and mended before anybody could read about it.
    if (this.#failures > 0) this.#listener.trouble(trouble);
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#timer = setTimeout(() => this.connect(), wait);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    for (const call of this.#line?.calls ?? []) call.abort();
    this.#line = null;
  }
}
