// What opens over the table: all the piles, the last turns, a long hint, and the coach's questions.

import { settings } from "./joining.js";
import { key, make, mark, portrait, swap } from "./parts.js";
import { line, piles } from "./piles.js";

const dialog = document.getElementById("panel");
let chosen = null; // the panel that the person has opened
let latest = null;
let dismiss = closePanel;

dialog.append(make("div"));
dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  dismiss();
});
dialog.addEventListener("click", (event) => event.target === dialog && dismiss());

export function closePanel() {
  chosen = null;
  dialog.close();
}

export function openPanel(kind) {
  chosen = kind;
  updatePanel(...latest);
  dialog.querySelector(".since")?.scrollIntoView({ block: "start" });
}

/** It stays open and in its place while the game goes on behind it. */
export function updatePanel(page, link, at) {
  latest = [page, link, at];
  const send = (request) => link.send({ ...request, at });
  if (page.objection) show("objection", page, ...objection(page.objection, send));
  else if (page.comparison) show("comparison", page, ...comparison(page, send));
  else if (chosen) {
    // A panel covers the golden frame, and a silenced phone has no other way to call.
    const due = page.acting && chosen !== "prompt" && key("due", page.headline, closePanel, true);
    show(chosen, page, ...CHOSEN[chosen](page, link), closePanel, due);
  } else dialog.close();
}

function show(kind, { words }, title, children, onDismiss, foot) {
  dismiss = onDismiss;
  const close = { id: "close", onclick: onDismiss, "aria-label": words.close };
  const top = make(
    "header",
    {},
    make("h2", { id: "panel-title" }, title),
    make("button.tool", close, mark("close")),
  );
  const body = make("div.body", { "data-scrolls": "", tabIndex: 0 }, children);
  swap(dialog.firstChild, make("div", { "data-kind": kind }, top, body, foot));
  if (!dialog.open) dialog.showModal();
}

export const who = ({ face, name, notes }) =>
  make(
    "div.who",
    {},
    portrait(face),
    make("p", {}, make("bdi", {}, name), notes && make("small", {}, notes)),
  );

export function turns({ turns: list, words }) {
  const items = list.flatMap((turn) => {
    const moves = turn.moves.map((words) => make("li", {}, words));
    const since = turn.firstNew && make("li.since", {}, words.since);
    return [since, make("li", {}, who(turn), make("ul", {}, moves))];
  });
  return list.length ? make("ol.turns", {}, items) : make("p", {}, words.noTurns);
}

const CHOSEN = {
  table(page, link) {
    const { words, middle } = page;
    const seats = page.seats.map((seat) =>
      make("section", {}, who(seat), piles(seat.piles, "all", words)),
    );
    const centre = make(
      "section",
      {},
      make("p", {}, middle.draw),
      piles(middle.piles, "all", words),
    );
    return [words.table, [make("div.everybody", {}, centre, seats), settings(page, link)]];
  },
  turns: (page) => [page.words.turns, [turns(page)]],
  prompt: (page) => [page.headline, [make("p", {}, page.prompt), line(page.line, page)]],
};

function comparison(page, send) {
  const { title, note, lines } = page.comparison;
  const choices = lines.map(({ title, chance, steps, button, reason }, rank) =>
    make(
      "button.choice",
      { id: `line-${rank}`, onclick: () => send({ type: "follow", rank }) },
      make("span.rank", {}, make("span", {}, title), make("strong", {}, chance)),
      button ? make("strong", {}, button) : line(steps, page),
      make("span", {}, reason),
    ),
  );
  return [title, [make("p.muted", {}, note), ...choices], () => send({ type: "follow", rank: 0 })];
}

function objection({ face, title, text, answers }, send) {
  const answer = (choice) => () => send({ type: "answer", choice });
  const keys = Object.entries(answers).map(([id, label]) =>
    key(id, label, answer(id), id === "again"),
  );
  return [
    title,
    [make("div.coach", {}, portrait(face), make("p", {}, text)), ...keys],
    answer("again"),
  ];
}
