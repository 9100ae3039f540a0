// Shows each picture that the game sends. The page knows no rules, and has no words of its own.

import { code, ended, waiting, who } from "./joining.js";
import { Link } from "./link.js";
import { remember } from "./memory.js";
import { announce, refuse } from "./parts.js";
import { playing } from "./table.js";

const STAGES = { code, who, waiting, playing, gone: ended, replaced: ended };
const banner = document.getElementById("offline");
let latest = null;

const link = new Link({
  picture(picture) {
    banner.textContent = "";
    document.documentElement.lang = picture.page.language;
    if (picture.at !== latest?.at || picture.stage !== latest?.stage) {
      document.querySelector("dialog").close();
      refuse("");
    }
    latest = picture;
    STAGES[picture.stage](picture.page, link, picture.at);
    if (picture.refusal) refuse(picture.refusal);
  },
  offline() {
    const words = latest?.page.offline ?? "…";
    if (banner.textContent !== words) banner.textContent = words;
    announce("");
  },
});

const scanned = new URLSearchParams(location.search).get("code");
if (scanned) {
  remember("sessionStorage", "code", scanned.slice(0, 64));
  history.replaceState(history.state, "", "/");
}
link.connect();
