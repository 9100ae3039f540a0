// The pieces that every stage is made of. Text is only ever added as text, so a name stays a name.

const REMARK_MS = 2500;
let remarkTimer = 0;

/** `make("button.key.bright", {onclick, "aria-label": "…"}, ...children)` */
export function make(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role") element.setAttribute(name, value);
    else element[name] = value;
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const mark = (name) => make(`span.mark.mark-${name}`);

/** The plain animal shows until the picture of it in its clothes has come. */
export const portrait = (face, pleased = false) =>
  make(`span.portrait.face-${face.split("+")[0]}.face-${face}.${pleased ? "pleased" : ""}`);

export function card({ text, suit, symbol, petals }) {
  const number = text.replace("W", "");
  const corner = suit === "wild" && !number ? "" : number;
  const kinds = [number ? "" : "blank", number.length > 1 ? "wide" : ""];
  if (number === "6" || number === "9") kinds.push("barred");
  return make(
    `span.card.suit-${suit}.petals-${petals}.${kinds.join(".")}`,
    { "aria-hidden": true },
    make(
      "span.print",
      {},
      make("span.index", {}, make("span.number", {}, corner), symbol ? mark(symbol) : null),
      make("span.emblem", {}, suit === "plus" ? mark(symbol) : make("span.number", {}, number)),
    ),
  );
}

export const key = (id, label, onclick, bright = false) =>
  make(`button.key.${bright ? "bright" : ""}`, { id, type: "button", onclick }, label);

/** Swaps an element for its successor, and keeps the focus and the scrolling where they were. */
export function swap(old, next, arrange = () => {}) {
  const focused = old.contains(document.activeElement) && document.activeElement.id;
  const scrolling = (root) => [root, ...root.querySelectorAll("[data-scrolls]")];
  const same = old.dataset.kind === next.dataset.kind;
  const places = same ? scrolling(old).map((each) => each.scrollTop) : [];
  old.replaceWith(next);
  arrange();
  scrolling(next).forEach((each, index) => {
    if (places[index]) each.scrollTop = places[index];
  });
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** For a screen reader, which would repeat words that are set again. */
export function announce(text) {
  const news = document.getElementById("news");
  if (news.textContent !== text) news.textContent = text;
}

/** A few words that go away by themselves: why a move was refused, for one. */
export function remark(text) {
  document.getElementById("remark").textContent = text;
  clearTimeout(remarkTimer);
  if (text) remarkTimer = setTimeout(() => remark(""), REMARK_MS + 40 * text.length);
}

export function ask({ title, text, verb, cancel }, agreed) {
  const dialog = document.getElementById("question");
  const agree = () => {
    dialog.close();
    agreed();
  };
  dialog.replaceChildren(
    make("h2", { id: "question-title" }, title),
    make("p", {}, text),
    key("cancel", cancel, () => dialog.close()),
    key("agree", verb, agree, true),
  );
  dialog.showModal();
}
