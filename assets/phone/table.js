// The hand and the piles, sized to fill the phone.

import { Gestures } from "./gestures.js";
import { announce, ask, card, make, mark, portrait, show } from "./parts.js";

const [NARROWEST, WIDEST] = [40, 112];
const gestures = new Gestures();
let wasActing = false;
let fitted = { shape: "", width: 0 };

export function playing(page, link, at) {
  const { words } = page;
  const play = ({ moves, warning }) => {
    const send = () => link.send({ type: "play", at, moves });
    const question = { title: words.endTitle, verb: words.endVerb, cancel: words.cancel };
    if (warning) ask({ ...question, text: warning }, send);
    else send();
  };
  const main = make(
    `main.table.${page.acting ? "acting" : ""}.${page.large ? "large" : ""}`,
    { "data-at": at },
    header(page, link, at),
    make("ul.seats", { "aria-label": words.players }, page.seats.map(seat)),
    make("p.prompt", {}, page.prompt),
    make("div.rows", {}, page.rows.map(row)),
    make("div.own", {}, hand(page), footer(page.button, play)),
  );
  show(main);
  gestures.offer(main, page, at, play);
  fit();
  announce([...new Set([page.last, page.headline, page.prompt])].filter(Boolean).join(" – "));
  document.title = page.headline;
  if (page.acting && !wasActing) {
    main.classList.add("arriving");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([80, 60, 80]);
  }
  wasActing = page.acting;
}

function header(page, link, at) {
  const { words } = page;
  const undo = (practice) => link.send({ type: "undo", at, practice });
  const text = `${words.backText} ${page.atStake}`.trim();
  const question = { title: words.backTitle, text, verb: words.backVerb };
  const takeBack = () => ask({ ...question, cancel: words.cancel }, () => undo(true));
  const hint = (agreed) => link.send({ type: "hint", at, agreed });
  const warning = { title: words.hintTitle, text: page.atStake, verb: words.hint };
  const ratedHint = () => ask({ ...warning, cancel: words.cancel }, () => hint(true));
  const tool = (id, enabled, onclick) =>
    make("button.tool", { id, disabled: !enabled, onclick }, mark(id), words[id]);
  return make(
    "header",
    {},
    portrait(page.face, page.acting || page.won),
    make("h1", {}, page.headline),
    tool("undo", page.undo, page.undo === "ask" ? takeBack : () => undo(false)),
    page.offersHints && tool("hint", page.mayHint, page.atStake ? ratedHint : () => hint(false)),
  );
}

const seat = ({ face, left, label, moving, away }) =>
  make(
    `li.${moving ? "moving" : ""}.${away ? "away" : ""}`,
    {},
    portrait(face),
    make("span", { "aria-hidden": true }, String(left)),
    make("span.unseen", {}, label),
  );

const row = ({ title, piles }) =>
  make("section", {}, make("h2", {}, title), make("ul.piles", {}, piles.map(pile)));

function spot(id, key, label, ...children) {
  const properties = { id, type: "button", "data-key": key, "data-label": label };
  return make("button.spot", properties, ...children);
}

function pile({ id, label, cards, count, fanned, wants, symbol, stoppedBy }) {
  const sign = symbol && mark(symbol[0]);
  if (sign) sign.style.color = symbol[1];
  const button = spot(
    id,
    id,
    label,
    cards.length ? cards.map(card) : make("span.empty", {}, sign, wants),
    count > 0 && make("span.count", {}, String(count)),
    stoppedBy && make("span.stop", {}, make("span.sign.suit-stop", {}, "S"), portrait(stoppedBy)),
  );
  return make(`li.${fanned ? "fanned" : ""}.${id.split("-")[0]}`, {}, button);
}

function hand({ hand: cards, words }) {
  const items = cards.map(({ id, label, face, group }, index) => {
    const seam = index > 0 && cards[index - 1].group !== group;
    return make(`li.${seam ? "seam" : ""}`, {}, spot(`held-${index}`, id, label, card(face)));
  });
  return make("section", {}, make("h2", {}, words.hand), make("ul.hand", {}, items));
}

function footer(button, play) {
  if (!button) return make("footer");
  const properties = { id: "act", onclick: () => play(button), "aria-describedby": "price" };
  const key = make(`button.key.${button.natural ? "bright" : ""}`, properties, button.label);
  return make("footer", {}, make("p", { id: "price" }, button.price), key);
}

/** The largest cards with which nothing has to be scrolled to. */
function fit() {
  const main = document.querySelector("main.table");
  if (!main) return;
  const overflows = (width) => {
    main.style.setProperty("--width", `${width}px`);
    return main.scrollHeight > main.clientHeight;
  };
  // Each try lays the page out, and cards that keep their size are easier to follow.
  const cards = Math.max(main.querySelectorAll(".hand li").length, 5);
  const shape = [innerWidth, innerHeight, cards, main.querySelectorAll(".piles li").length].join();
  if (shape === fitted.shape && !overflows(fitted.width)) return;
  let [fits, tooWide] = [NARROWEST, WIDEST + 1];
  while (tooWide - fits > 1) {
    const width = Math.floor((fits + tooWide) / 2);
    if (overflows(width)) tooWide = width;
    else fits = width;
  }
  main.style.setProperty("--width", `${fits}px`);
  fitted = { shape, width: fits };
}

addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);
