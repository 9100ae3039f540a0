// The pieces that every stage is made of. Text is only ever added as text, so a name stays a name.

const REFUSAL_MS = 4000;
let refusalTimer = 0;

/** `make("button.key.bright", {onclick, "aria-label": "…"}, ...children)` */
export function make(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role") element.setAttribute(name, value);
    else element[name] = value;
  }
  element.append(...children.flat().filter((child) => child !== null && child !== false));
  return element;
}

export const mark = (name) => make(`span.mark.mark-${name}`);

export const portrait = (face, pleased = false) =>
  make(`span.portrait.face-${face}.${pleased ? "pleased" : ""}`);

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

/** Swaps the page's content, and keeps the focus and the scrolling where they were. */
export function show(main) {
  const focused = document.activeElement?.id;
  const old = document.querySelector("main");
  const scrolled = old.classList[0] === main.classList[0] ? old.scrollTop : 0;
  old.replaceWith(main);
  if (scrolled) {
    main.style.cssText = old.style.cssText; // the cards' width, on which its height depends
    main.scrollTop = scrolled;
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** For a screen reader, which would repeat words that are set again. */
export function announce(text) {
  const news = document.getElementById("news");
  if (news.textContent !== text) news.textContent = text;
}

export function refuse(text) {
  const refusal = document.getElementById("refusal");
  refusal.textContent = text;
  clearTimeout(refusalTimer);
  if (text) refusalTimer = setTimeout(() => refuse(""), REFUSAL_MS);
}

export function ask({ title, text, verb, cancel }, agreed) {
  const dialog = document.querySelector("dialog");
  const agree = () => {
    dialog.close();
    agreed();
  };
  dialog.replaceChildren(
    make("h2", { id: "question" }, title),
    make("p", {}, text),
    make("button.key", { id: "cancel", onclick: () => dialog.close() }, cancel),
    make("button.key.bright", { id: "agree", onclick: agree }, verb),
  );
  dialog.showModal();
}
