// Chooses how much of the table is laid out, and how large its cards are.

const WIDEST = 112;
/** From the fullest to the most sparing, each with the narrowest cards that are worth it. */
const LAYOUTS = [
  ["open", 52],
  ["chips", 46],
  ["tight", 36],
  ["tight bare", 36],
];
const ON_A_TABLET = [
  ["open", 46],
  ["open flat", 40],
];
let fitted = { shape: "", layout: "", width: 0 };

function overflows(main, layout, width) {
  main.dataset.layout = layout;
  main.style.setProperty("--width", `${width}px`);
  const parts = [main, ...main.querySelectorAll(".say, .rows, .own, .others")];
  return parts.some((each) => each.scrollHeight > each.clientHeight + 1);
}

function search(main) {
  const layouts = innerWidth >= 700 && innerHeight >= 540 ? [...ON_A_TABLET, ...LAYOUTS] : LAYOUTS;
  const found = layouts.find(([layout, narrowest]) => !overflows(main, layout, narrowest));
  let [layout, fits] = found ?? LAYOUTS.at(-1);
  let tooWide = found ? WIDEST + 1 : fits;
  while (tooWide - fits > 2) {
    const width = Math.floor((fits + tooWide) / 2);
    if (overflows(main, layout, width)) tooWide = width;
    else fits = width;
  }
  return { layout, width: fits };
}

/** If even the last layout is too tall, the prompt scrolls, and then the piles. Never the hand. */
export function fit(afresh = false) {
  const main = document.querySelector("main.table");
  if (!main) return;
  // Each try lays the page out, and cards that keep their size are easier to follow.
  const cards = Math.max(main.querySelectorAll(".hand li").length, 5);
  const parts = [".piles li", ".line li", ".result", ".keys .key"].map(
    (each) => main.querySelectorAll(each).length,
  );
  const size = [innerWidth, innerHeight, document.documentElement.className];
  const shape = [...size, cards, ...parts, main.dataset.hinted].join();
  if (afresh || shape !== fitted.shape || overflows(main, fitted.layout, fitted.width)) {
    fitted = { shape, ...search(main) };
    overflows(main, fitted.layout, fitted.width);
  }
  const say = main.querySelector(".say");
  say.classList.toggle("long", say.scrollHeight > say.clientHeight + 1);
}

addEventListener("resize", () => fit());
document.fonts.addEventListener("loadingdone", () => fit(true));
