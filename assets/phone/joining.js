// From the code to a chair.

import { announce, make, portrait, show } from "./parts.js";

const CODE_DIGITS = 6;

function sheet(title, ...children) {
  show(make("main.sheet", {}, make("h1", {}, title), ...children));
  announce(title);
}

function form(submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(event.target.elements);
  };
  return make("form", { onsubmit }, ...children);
}

export function code(page, link) {
  const digits = make("input.digits", {
    id: "code",
    inputMode: "numeric",
    autocomplete: "off",
    required: true,
  });
  const join = () => link.hello(digits.value.replace(/\D/g, "").slice(0, CODE_DIGITS + 1));
  const label = make("label", { htmlFor: "code" }, page.text);
  sheet(
    page.title,
    form(join, label, digits, make("button.key.bright", { id: "join" }, page.button)),
  );
}

export function ended(page, link) {
  const again = make(
    "button.key.bright",
    { id: "again", onclick: () => link.connect() },
    page.button,
  );
  sheet(page.title, make("p", {}, page.text), again);
}

export function who({ words, people, faces }, link) {
  const choices = people.map(({ key, name, face }) => {
    const onclick = () => link.send({ type: "sit", person: key });
    const button = make("button.person", { id: `person-${key}`, onclick }, portrait(face));
    button.append(make("bdi", {}, name));
    return make("li", {}, button);
  });
  const open = Object.keys(faces).length > 0;
  const list = make("ul.people", {}, choices);
  // Somebody else's arrival must not disturb a name that is being typed.
  if (open && document.getElementById("newcomer")) {
    document.querySelector(".people").replaceWith(list);
    return;
  }
  sheet(
    words.who,
    list,
    open && newcomer(words, faces, link),
    !open && choices.length === 0 && make("p", {}, words.full),
  );
}

function newcomer(words, faces, link) {
  const names = Object.keys(faces);
  const chosen = names[Math.floor(Math.random() * names.length)];
  const field = { id: "name", name: "name", maxLength: 40, required: true, autocomplete: "off" };
  const name = make("input", field);
  const options = Object.entries(faces).map(([face, label]) => {
    const radio = { type: "radio", name: "face", id: `face-${face}`, value: face };
    const input = make("input.unseen", { ...radio, checked: face === chosen, "aria-label": label });
    return make("label", {}, input, portrait(face));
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
  return result;
}

export function waiting({ words, name, face }, link) {
  const leave = make("button.key", { id: "leave", onclick: () => link.send({ type: "leave" }) });
  leave.append(words.leave);
  sheet(name, portrait(face, true), make("p", {}, words.seated), leave);
  announce(`${name}. ${words.seated}`);
}
