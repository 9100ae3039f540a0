// From the code to the party, and the time between games.

import { announce, ask, key, make, mark, portrait, swap } from "./parts.js";
import { soundIsOn, switchSound } from "./signals.js";

const CODE_DIGITS = 6;

function sheet(kind, title, ...children) {
  const main = make("main.sheet", { "data-kind": kind }, make("h1", {}, title), ...children);
  swap(document.querySelector("main"), main);
  document.title = "Twelves";
  announce(title);
}

function form(submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(event.target.elements);
  };
  return make("form", { onsubmit }, ...children);
}

const same = (id, page) => document.getElementById(id)?.dataset.language === page.language;

export function code(page, link) {
  if (same("code", page)) return; // or what is being typed would be lost
  const field = { id: "code", inputMode: "numeric", autocomplete: "off", required: true };
  const digits = make("input.digits", { ...field, "data-language": page.language });
  const join = () => link.type(digits.value.replace(/\D/g, "").slice(0, CODE_DIGITS + 1) || "0");
  const label = make("label", { htmlFor: "code" }, page.text);
  const button = make("button.key.bright", { id: "join" }, page.button);
  sheet("code", page.title, form(join, label, digits, button));
}

export function ended(page, link) {
  const again = key("again", page.button, () => link.connect(), true);
  sheet("ended", page.title, make("p", {}, page.text), again);
}

export function who(page, link) {
  const { words } = page;
  const choices = page.people.map(({ key: person, name, face, free }) => {
    const onclick = () => link.send({ type: "sit", person });
    const note = !free && make("small", {}, words.asks);
    const properties = { id: `person-${person}`, onclick };
    const button = make(`button.person.${free ? "" : "held"}`, properties, portrait(face));
    button.append(...[make("bdi", {}, name), note].filter(Boolean));
    return make("li", {}, button);
  });
  const list = make("ul.people", {}, choices);
  // Somebody else's arrival must not disturb a name that is being typed.
  if (page.hasRoom && same("newcomer", page)) {
    const [field, main] = [document.getElementById("name"), document.querySelector("main")];
    const before = field.getBoundingClientRect().top;
    swap(document.querySelector(".people"), list);
    if (document.activeElement === field) {
      main.style.paddingBottom = "60vh"; // room to scroll by
      main.scrollTop += field.getBoundingClientRect().top - before;
    }
  } else {
    const watch = key("watch", words.watch, () => link.send({ type: "watch" }));
    const rest = page.hasRoom ? newcomer(page, link) : make("p", {}, words.full);
    sheet("who", words.who, list, rest, watch);
  }
  if (page.hasRoom) markFaces(page);
}

function newcomer({ words, faces, language }, link) {
  const field = { id: "name", name: "name", maxLength: 40, required: true, autocomplete: "off" };
  const name = make("input", field);
  const options = faces.map(({ face }) => {
    const radio = { type: "radio", name: "face", id: `face-${face}`, value: face };
    return make("label", {}, make("input.unseen", radio), portrait(face), mark("close"));
  });
  const result = form(
    ({ face }) => link.send({ type: "sit", name: name.value, face: face.value }),
    make("h2", {}, words.newcomer),
    make("label", { htmlFor: "name" }, words.name),
    name,
    make("fieldset", {}, make("legend", {}, words.face), options),
    make("button.key.bright", { id: "join" }, words.join),
  );
  result.id = "newcomer";
  result.dataset.language = language;
  return result;
}

/** A face that somebody has cannot be picked, for as long as there is another. */
function markFaces({ words, faces }) {
  const anyFree = faces.some(({ taken }) => !taken);
  const inputs = faces.map(({ face, label, taken }) => {
    const input = document.getElementById(`face-${face}`);
    input.disabled = taken && anyFree;
    input.setAttribute("aria-label", taken ? `${label}, ${words.taken}` : label);
    return input;
  });
  const free = inputs.filter((input) => !input.disabled);
  if (!free.some((input) => input.checked))
    free[Math.floor(Math.random() * free.length)].checked = true;
}

export function asking({ name, face, text, number, cancel }, link) {
  const leave = key("leave", cancel, () => link.send({ type: "leave" }));
  const figure = make("p.figure", { id: "number" }, String(number));
  sheet("asking", name, portrait(face), make("p", {}, text), figure, leave);
  announce(`${text} ${number}`);
}

export function waiting(page, link) {
  const { name, face, doing, then } = page;
  const picture = face ? portrait(face, true) : mark("eye");
  sheet("waiting", name, picture, make("p", {}, doing), make("p", {}, then), settings(page, link));
  announce(`${name}. ${doing} ${then}`);
}

/** The two things that a phone decides for itself. */
export function settings({ words, face, seated }, link) {
  const label = () => (soundIsOn() ? words.soundOn : words.soundOff);
  const sound = key("sound", label(), () => {
    switchSound();
    sound.textContent = label();
  });
  const leave = () => link.send({ type: "leave" });
  const { leaveTitle: title, leaveText: text, leave: verb, cancel } = words;
  const way = !face ? words.joinIn : seated ? verb : words.notMe;
  const onclick = seated ? () => ask({ title, text, verb, cancel }, leave) : leave;
  return make("div.keys", {}, sound, key("leave", way, onclick));
}
