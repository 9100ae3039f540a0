// Shows each picture that the game sends. The page knows no rules, and has no words of its own.

import { asking, code, ended, waiting, who } from "./joining.js";
import { Link } from "./link.js";
import { remember } from "./memory.js";
import { closePanel } from "./panels.js";
import { remark } from "./parts.js";
import { stayAwake } from "./signals.js";
import { playing } from "./table.js";

const STAGES = { code, who, asking, waiting, playing, gone: ended, replaced: ended };
const banner = document.getElementById("trouble");
let latest = null;

function trouble(kind) {
  const words = (latest?.page.trouble ?? banner.dataset)[kind] ?? "";
  if (banner.textContent !== words) banner.textContent = words;
  // An open dialog would cover these words. The next picture brings a panel back.
  if (kind) for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (kind === "offline") stayAwake(false);
}

function dress({ language, theme, clothes, largeText, largePrint, growth, calm }) {
  const root = document.documentElement;
  root.lang = language;
  root.classList.toggle("large-text", largeText);
  root.classList.toggle("large", largePrint);
  root.classList.toggle("calm", calm);
  root.style.setProperty("--growth", growth);
  const art = document.getElementById("art");
  if (!art.href.endsWith(`?${theme}`)) art.href = `/art.css?${theme}`;
  const worn = document.getElementById("clothes");
  if (!worn.href.endsWith(`?${clothes}`)) worn.href = `/clothes.css?${clothes}`;
}

const link = new Link({
  picture(picture, words) {
    const moved = picture.at !== latest?.at || picture.stage !== latest?.stage;
    if (moved) document.getElementById("question").close();
    if (moved && picture.stage === "playing") remark("");
    if (picture.stage !== "playing") closePanel();
    latest = picture;
    trouble("");
    dress(picture.page);
    Object.assign(document.documentElement.dataset, { table: "", back: "" }, picture.page.decor);
    stayAwake(["asking", "waiting", "playing"].includes(picture.stage));
    try {
      STAGES[picture.stage](picture.page, link, picture.at);
    } catch (error) {
      reportError(error);
    }
    if (words) remark(words);
  },
  trouble,
  busy: (busy) => document.body.classList.toggle("busy", busy),
});

addEventListener("error", () => trouble("broken"));
addEventListener("unhandledrejection", () => trouble("broken"));

const scanned = new URLSearchParams(location.search).get("code");
if (scanned) {
  remember("sessionStorage", "code", scanned.slice(0, 64));
  history.replaceState(history.state, "", "/");
}
link.connect();
