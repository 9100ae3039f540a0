// Tap a card and then a pile, or drag it there. What each card may do comes in as data.

import { announce, make, remark } from "./parts.js";

const DRAG_PIXELS = 8;
const DOUBLE_TAP_MS = 350;

function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(across, 0) * Math.max(down, 0);
}

export class Gestures {
  #main = null;
  #page = null;
  #at = null;
  #play = null;
  #picked = null; // the id of a spot, which outlives a redrawing
  #pickedAt = 0;
  #press = null;
  #dragged = false;

  constructor() {
    document.addEventListener("pointerdown", (event) => this.#down(event));
    document.addEventListener("pointermove", (event) => this.#move(event));
    document.addEventListener("pointerup", (event) => this.#up(event));
    document.addEventListener("pointercancel", () => this.#letGo());
    // Or Chromium takes a quick drag for a fling, and the next tap only for stopping it.
    const keep = (event) => this.#press && event.cancelable && event.preventDefault();
    document.addEventListener("touchmove", keep, { passive: false });
    document.addEventListener("click", (event) => this.#tap(event));
    document.addEventListener("keydown", (event) => event.key === "Escape" && this.#pick(null));
  }

  offer(main, page, at, play) {
    [this.#main, this.#page, this.#play] = [main, page, play];
    if (at !== this.#at || !page.acting || page.objection) {
      this.#picked = null;
      this.#letGo();
    }
    this.#at = at;
    this.#number(page.line);
    this.#mark();
  }

  /** Each card of a hint's line gets its place in the order, and each pile a frame. */
  #number(steps) {
    const spots = [...this.#main.querySelectorAll(".spot")];
    steps.forEach(({ source, target }, index) => {
      const spot = spots.find(
        (each) => each.dataset.key === source && !each.querySelector(".order"),
      );
      if (steps.length > 1) spot?.append(make("span.order", {}, `${index + 1}.`));
      for (const each of [spot, document.getElementById(target)]) each?.classList.add("in-line");
    });
  }

  #choiceOf(spot) {
    return spot ? this.#page.choices[spot.dataset.key] : undefined;
  }

  get #choice() {
    return this.#choiceOf(this.#picked && document.getElementById(this.#picked));
  }

  #pick(spot) {
    this.#picked = spot?.id ?? null;
    this.#mark();
  }

  #mark() {
    if (!this.#main?.isConnected) return;
    const { words, fitting, advised, prompt } = this.#page;
    const plays = this.#choice?.plays ?? {};
    // With several piles to choose from, what goes along depends on the choice.
    const along = Object.keys(plays).length === 1 ? [...Object.values(plays)[0].along] : [];
    for (const spot of this.#main.querySelectorAll(".spot")) {
      const { key, label } = spot.dataset;
      const play = plays[key];
      const fits = this.#picked ? Boolean(play) : fitting.includes(key);
      spot.classList.toggle("lit", fits);
      spot.classList.toggle("takeable", Boolean(this.#choiceOf(spot)));
      spot.classList.toggle("advised", advised.includes(key));
      const goes = along.indexOf(key);
      if (goes >= 0) along.splice(goes, 1);
      spot.classList.toggle("along", goes >= 0);
      spot.dataset.tag = play?.tag ?? "";
      spot.setAttribute(
        "aria-label",
        [label, fits && words.fits, play?.tag, advised.includes(key) && words.hint]
          .filter(Boolean)
          .join(", "),
      );
      if (this.#choiceOf(spot)) spot.setAttribute("aria-pressed", spot.id === this.#picked);
    }
    this.#main.querySelector("#act")?.classList.toggle("advised", advised.includes("act"));
    const choosing = Object.keys(plays).length > 0 && advised.length === 0;
    const line = this.#main.querySelector(".prompt");
    // It keeps its height, or the piles would move under the finger.
    line.style.minHeight = choosing ? `${line.offsetHeight}px` : "";
    line.textContent = choosing ? words.choose : prompt;
  }

  #put(key) {
    const { plays, refusals, nowhere } = this.#choice;
    const missed = Object.keys(plays).length ? this.#page.words.missed : nowhere;
    remark(plays[key] ? "" : (refusals[key] ?? missed));
    if (plays[key]) {
      this.#pick(null);
      this.#play(plays[key]);
    }
  }

  #tap(event) {
    if (this.#dragged && event.detail > 0) return; // the click with which a drag ends
    if (!this.#main?.contains(event.target)) return;
    const spot = event.target.closest(".spot");
    const [choice, own] = [this.#choice, this.#choiceOf(spot)];
    if (!spot) this.#pick(null);
    else if (!this.#page.seated) return;
    else if (!this.#page.acting) remark(this.#page.words.wait);
    else if (spot.id === this.#picked) this.#tapAgain(event.timeStamp);
    else if (choice && (choice.plays[spot.dataset.key] || !own)) this.#put(spot.dataset.key);
    else if (this.#picked?.startsWith("held-") && choice.refusals[spot.dataset.key]) {
      this.#put(spot.dataset.key);
      this.#pick(null); // so that the next tap takes up the pile's own card
    } else if (own) this.#take(spot, own, event.timeStamp);
  }

  #take(spot, { plays, nowhere }, now) {
    const playable = Object.keys(plays).length > 0;
    this.#pickedAt = now;
    this.#pick(spot);
    remark(playable ? "" : nowhere);
    if (playable) announce(`${spot.dataset.label} – ${this.#page.words.choose}`);
  }

  #tapAgain(now) {
    const { obvious } = this.#choice;
    if (obvious && now - this.#pickedAt < DOUBLE_TAP_MS) this.#put(obvious);
    else this.#pick(null);
  }

  #down(event) {
    if (!event.isPrimary) return;
    this.#letGo();
    this.#dragged = false;
    const spot = event.target.closest(".spot.takeable");
    if (spot) this.#press = { id: spot.id, x: event.clientX, y: event.clientY, ghost: null };
  }

  #move(event) {
    const press = this.#press;
    if (!press || !event.isPrimary) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.ghost && Math.hypot(dx, dy) < DRAG_PIXELS) return;
    press.ghost ??= this.#lift(document.getElementById(press.id));
    press.ghost.style.translate = `${dx}px ${dy}px`;
  }

  #lift(spot) {
    const top = [...spot.querySelectorAll(".card")].at(-1);
    const { left, top: y, width } = top.getBoundingClientRect();
    const ghost = make("div.ghost", {}, top.cloneNode(true));
    Object.assign(ghost.style, { left: `${left}px`, top: `${y}px`, width: `${width}px` });
    document.body.append(ghost);
    top.classList.add("lifted");
    this.#dragged = true;
    remark("");
    this.#pick(spot);
    return ghost;
  }

  #up(event) {
    if (!event.isPrimary) return;
    const press = this.#press;
    if (press?.ghost) {
      const area = press.ghost.getBoundingClientRect();
      const cover = (spot) => overlap(area, spot.getBoundingClientRect());
      const touched = [...this.#main.querySelectorAll(".spot")].filter((spot) => cover(spot) > 0);
      touched.sort((a, b) => cover(b) - cover(a));
      const home = touched[0]?.id === press.id || touched[0]?.closest(".hand");
      if (!home) this.#put(touched[0]?.dataset.key);
    }
    this.#letGo();
  }

  #letGo() {
    const ghost = this.#press?.ghost;
    this.#press = null;
    if (!ghost) return;
    ghost.remove();
    document.querySelector(".lifted")?.classList.remove("lifted");
    this.#pick(null);
  }
}
