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
/** A larger prompt is not worth cards narrower than this, nor the rivals. */
const BESIDE_A_LARGE_PROMPT = 52;
const GROWTH_STEP = 0.2;
let fitted = { shape: "", layout: "", width: 0, grown: 1 };

function overflows(main, layout, width) {
  main.dataset.layout = layout;
  main.style.setProperty("--width", `${width}px`);
  const parts = [main, ...main.querySelectorAll(".say, .rows, .own, .others")];
  return parts.some((each) => each.scrollHeight > each.clientHeight + 1);
}

function growPrompt(main) {
  let grown = Number(document.documentElement.style.getPropertyValue("--growth"));
  for (; grown > 1.01; grown -= GROWTH_STEP) {
    main.style.setProperty("--grown", grown);
    if (!overflows(main, "tight", BESIDE_A_LARGE_PROMPT)) return grown;
  }
  main.style.setProperty("--grown", 1);
  return 1;
}

function search(main) {
  const least = growPrompt(main) > 1 ? BESIDE_A_LARGE_PROMPT : 0;
  const layouts = innerWidth >= 700 && innerHeight >= 540 ? [...ON_A_TABLET, ...LAYOUTS] : LAYOUTS;
  const found = layouts.find(
    ([layout, narrowest]) => !overflows(main, layout, Math.max(narrowest, least)),
  );
  let [layout, fits] = found ?? LAYOUTS.at(-1);
  let tooWide = found ? WIDEST + 1 : fits;
  while (tooWide - fits > 2) {
    const width = Math.floor((fits + tooWide) / 2);
    if (overflows(main, layout, width)) tooWide = width;
    else fits = width;
  }
  return { layout, width: fits, grown: main.style.getPropertyValue("--grown") };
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
  const { className, style } = document.documentElement;
  const size = [innerWidth, innerHeight, className, style.cssText];
  const shape = [...size, cards, ...parts, main.dataset.hinted].join();
  main.style.setProperty("--grown", fitted.grown);
  if (afresh || shape !== fitted.shape || overflows(main, fitted.layout, fitted.width)) {
    fitted = { shape, ...search(main) };
    overflows(main, fitted.layout, fitted.width);
  }
  const say = main.querySelector(".say");
  say.classList.toggle("long", say.scrollHeight > say.clientHeight + 1);
}

addEventListener("resize", () => fit());
document.fonts.addEventListener("loadingdone", () => fit(true));
