// The table: the rivals, the piles in the middle, one's own, and the hand.

import { fit } from "./fit.js";
import { Gestures } from "./gestures.js";
import { openPanel, turns, updatePanel, who } from "./panels.js";
import { announce, ask, card, key, make, mark, portrait, swap } from "./parts.js";
import { hand, line, piles } from "./piles.js";
import { call } from "./signals.js";

const gestures = new Gestures();
let wasActing = false;

export function playing(page, link, at) {
  const { words } = page;
  const play = ({ moves, warning }) => {
    const send = () => link.send({ type: "play", at, moves, warned: Boolean(warning) });
    const question = { title: words.endTitle, verb: words.endVerb, cancel: words.cancel };
    if (warning) ask({ ...question, text: warning }, send);
    else send();
  };
  const stocked = page.seats.some((seat) => seat.ours && seat.piles.length);
  const main = make(
    `main.table.${page.acting ? "acting" : ""}.${stocked && !page.result ? "stocked" : ""}`,
    { "data-kind": "table", "data-at": at, "data-hinted": Boolean(page.more) },
    header(page, link, at),
    others(page),
    say(page),
    make("div.rows", { "data-scrolls": "" }, page.result ? result(page.result) : rows(page, link)),
    make("div.own", {}, own(page, play)),
    make("aside", { "data-scrolls": "" }, make("h2", {}, words.turns), turns(page)),
  );
  swap(document.querySelector("main"), main, () => {
    gestures.offer(main, page, at, play);
    fit();
  });
  if (!page.acting || !wasActing) main.lastChild.scrollTop = main.lastChild.scrollHeight;
  updatePanel(page, link, at);
  announce([...new Set([page.last, page.headline, page.prompt])].filter(Boolean).join(" – "));
  document.title = page.headline;
  if (page.acting && !wasActing) {
    main.classList.add("arriving");
    call();
  }
  wasActing = page.acting;
}

const tool = (id, icon, label, onclick) =>
  make("button.tool", { id, disabled: !onclick, onclick }, mark(icon), make("span", {}, label));

function header(page, link, at) {
  const { words } = page;
  const undo = (practice) => link.send({ type: "undo", at, practice });
  const text = `${words.backText} ${page.atStake}`.trim();
  const question = { title: words.backTitle, text, verb: words.backVerb, cancel: words.cancel };
  const takeBack = { now: () => undo(false), ask: () => ask(question, () => undo(true)) };
  const hint = (agreed) => link.send({ type: "hint", at, agreed });
  const warning = {
    title: words.hintTitle,
    text: page.atStake,
    verb: words.hint,
    cancel: words.cancel,
  };
  const askForHint = page.atStake ? () => ask(warning, () => hint(true)) : () => hint(false);
  const playing = page.seated && !page.result;
  return make(
    "header",
    {},
    page.face ? portrait(page.face, page.acting || page.won) : mark("eye"),
    make("h1", {}, page.headline),
    !page.face && tool("join-in", "people", words.joinIn, () => link.send({ type: "leave" })),
    playing && tool("undo", "undo", words.undo, takeBack[page.undo] ?? null),
    playing &&
      page.offersHints &&
      tool("hint", "hint", page.more || words.hint, page.mayHint ? askForHint : null),
  );
}

function others({ seats, words, result }) {
  const shown = seats.filter((seat) => !seat.own && !result).map((seat) => rival(seat, words));
  const everything = {
    id: "whole-table",
    onclick: () => openPanel("table"),
    "aria-label": words.table,
  };
  const history = {
    id: "last-turns",
    onclick: () => openPanel("turns"),
    "aria-label": words.turns,
  };
  const tools = make(
    "li.tools",
    {},
    make("button.tool", everything, mark("piles")),
    make("button.tool", history, mark("list")),
  );
  return make("ul.others", { "aria-label": words.players }, shown, tools);
}

function rival(seat, words) {
  const { face, name, notes, left, moving, away, ours } = seat;
  const stock = seat.piles[0];
  const top = stock?.cards.at(-1);
  const chip = make(
    "div.chip",
    { "aria-hidden": true },
    portrait(face),
    make("bdi.name", {}, name),
    make("bdi.initial", {}, [...name].slice(0, 2).join("")),
    make("span.left", {}, String(left)),
    top && make("span.top", {}, card(top), stock.changed && make("span.dot")),
  );
  return make(
    `li.rival.${moving ? "moving" : ""}.${away ? "away" : ""}.${ours ? "ours" : ""}`,
    { onclick: () => openPanel("table") },
    chip,
    make("span.unseen", {}, [name, notes, ...seat.piles.map((each) => each.label)].join(". ")),
    make(
      "div.laid-out",
      { "aria-hidden": true },
      who(seat),
      !ours && stock && piles(seat.piles, "look", words),
    ),
  );
}

function say(page) {
  const onclick = (event) => event.currentTarget.matches(".long") && openPanel("prompt");
  const steps = page.line.length > 1 && line(page.line, page);
  const scrolling = { "data-scrolls": "", tabIndex: 0, onclick };
  return make("div.say", scrolling, make("p.prompt", {}, page.prompt), steps);
}

function rows({ middle, seats, freeSeats, words }, link) {
  const row = (title, list) =>
    make("section", {}, make("h2", {}, title), piles(list, "play", words));
  const ours = seats.filter((seat) => seat.ours && seat.piles.length);
  const centre = row([make("span", {}, `${middle.title} · `), middle.draw], middle.piles);
  centre.className = "middle";
  const sides = ours.map((seat) => {
    const section = row(seat.title, seat.piles);
    // The title is the first thing to go where room is short.
    if (ours.length > 1) section.querySelector(".caption")?.prepend(portrait(seat.face));
    return section;
  });
  const take = ({ seat, label }) =>
    key(`take-${seat}`, label, () => link.send({ type: "take", seat }), true);
  const offers = freeSeats.length > 0 && make("section.keys", {}, freeSeats.map(take));
  return [offers, centre, ...sides];
}

function result({ title, rows, note }) {
  const row = ({ face, name, crowned, gained, total }) =>
    make(
      `li.${crowned ? "crowned" : ""}`,
      {},
      portrait(face, crowned),
      make("bdi", {}, name),
      make("span.gained", {}, gained),
      make("strong", {}, total),
    );
  const list = make("ol", {}, rows.map(row));
  return make("section.result", {}, make("h2", {}, title), list, note && make("p.muted", {}, note));
}

function own(page, play) {
  const { words, button } = page;
  if (page.result || !page.seated) return [];
  const act = button && key("act", button.label, () => play(button), button.natural);
  if (act) act.setAttribute("aria-describedby", "price");
  return [
    make("section", {}, make("h2", {}, words.hand), hand(page.hand, words)),
    make("footer", {}, act && [make("p", { id: "price" }, button.price), act]),
  ];
}
