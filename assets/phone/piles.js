// Piles, hands and lines of cards.

import { card, make, mark, portrait } from "./parts.js";

const FANNED_ON_THE_TABLE = 3;

function spot(id, key, label, ...children) {
  const properties = { id, type: "button", "data-key": key, "data-label": label };
  return make("button.spot", properties, ...children);
}

function sign(symbol) {
  const element = mark(symbol[0]);
  element.style.color = symbol[1];
  return element;
}

/** `use` is "play" for one that takes part in a move, "look" for a rival's, "all" for every card. */
function pile(data, use, words) {
  const { id, number, count, fanned, changed, wants, symbol, stoppedBy } = data;
  const cards = use === "all" ? data.cards : data.cards.slice(-FANNED_ON_THE_TABLE);
  const label = changed ? `${data.label}, ${words.changed}` : data.label;
  const children = [
    cards.length ? cards.map(card) : make("span.empty", {}, symbol && sign(symbol), wants),
    stoppedBy && make("span.stop", {}, make("span.sign.suit-stop", {}, "S"), portrait(stoppedBy)),
    changed && make("span.dot"),
  ];
  const shown = { role: "img", "aria-label": label };
  const body =
    use === "play" ? spot(id, id, label, ...children) : make("div.shown", shown, ...children);
  const caption = number
    ? make("span.slot", {}, String(number))
    : count && make("span.count", {}, String(count));
  const item = make(`li.${fanned ? "fanned" : ""}.${id.split("-")[0]}`, {}, body);
  if (caption) item.prepend(make("span.caption", { "aria-hidden": true }, caption));
  return item;
}

export const piles = (list, use, words) =>
  make(
    `ul.piles.${use}`,
    {},
    list.map((each) => pile(each, use, words)),
  );

export function hand(cards, words) {
  const items = cards.map(({ id, label, face, group, drawn }, index) => {
    const seam = index > 0 && cards[index - 1].group !== group;
    const name = drawn ? `${label}, ${words.drawn}` : label;
    const button = spot(`held-${index}`, id, name, card(face), drawn && make("span.dot"));
    return make(`li.${seam ? "seam" : ""}`, {}, button);
  });
  // It keeps a card's room, so that nothing moves when the cards come.
  if (!cards.length) items.push(make("li.none", {}, words.noCards));
  return make(`ul.hand.${cards.length > 12 ? "many" : ""}`, {}, items);
}

/** A line of play: each card, over the pile that it goes to. */
export function line(steps, page) {
  const all = [...page.middle.piles, ...page.seats.flatMap((seat) => seat.piles)];
  const items = steps.map(({ face, target }) => {
    const { id, number, symbol, label } = all.find((each) => each.id === target);
    const where = number ? make("span.slot", {}, String(number)) : symbol && sign(symbol);
    const item = make(
      `li.${id.split("-")[0]}`,
      { "aria-label": `${face.text}: ${label}` },
      card(face),
    );
    item.append(make("span.caption", { "aria-hidden": true }, where));
    return item;
  });
  return make("ol.line", {}, items);
}
