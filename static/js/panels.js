// Panels are <template>s that arrive with each frame. The open one is a copy, outside the frame.

const dialog = document.getElementById("panel");
const body = document.getElementById("panel-body");
const notices = document.getElementById("notices");
const over = document.getElementById("panel-over");
let opened = null;
let setAside = null; // a panel that waits, with what was typed in it, for the one above it to close

// From the cookie, because signing in again in another tab changes it.
const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
const nameOf = (key) => document.getElementById(`card-${key}`)?.getAttribute("aria-label") ?? "";

function fillIn(field, given) {
  if (!given.length) return;
  if (field.matches("[type=radio], [type=checkbox]")) field.checked = given.includes(field.value);
  else [field.value] = given;
}

// A frame's panels are text until they are opened, which cost a slow tablet next to nothing.
function unfold(template) {
  if (!template.dataset.folded) return template.content.cloneNode(true);
  const holder = document.createElement("template");
  holder.innerHTML = template.dataset.folded;
  return holder.content;
}

// So that a crowd isn't listed in every panel of every card, a list comes as one row and its keys.
function expand(content) {
  for (const spot of content.querySelectorAll("template[data-include]")) {
    spot.replaceWith(unfold(document.getElementById(`panel-${spot.dataset.include}`)));
  }
  for (const row of content.querySelectorAll("template[data-for-each]")) {
    for (const key of row.dataset.forEach.split(" ").filter(Boolean)) {
      row.insertAdjacentHTML("beforebegin", row.innerHTML.replaceAll("{key}", key));
      row.previousElementSibling.querySelector("[data-name]").textContent = nameOf(key);
    }
    row.remove();
  }
  return content;
}

// `data-not` and `data-usual-for` list whom the server leaves a control out for, or picks it for.
function build(name, fill) {
  const template = document.getElementById(`panel-${name}`);
  if (!template) return null;
  const content = expand(unfold(template));
  const values = new URLSearchParams(fill);
  const who = values.get("who");
  const all = (selector) => content.querySelectorAll(selector);
  for (const part of all("[data-not]")) if (part.dataset.not.includes(who)) part.remove();
  for (const option of all("[data-usual-for]")) option.selected = option.dataset.usualFor.includes(who);
  for (const part of all("[data-topic]")) if (!values.getAll("topic").includes(part.dataset.topic)) part.remove();
  for (const field of all("[name=csrfmiddlewaretoken]")) field.value = csrfToken();
  for (const field of all("[data-fill-in]")) fillIn(field, values.getAll(field.dataset.fillIn));
  for (const title of all("[data-title]")) title.textContent = title.dataset.title.replace("{name}", () => nameOf(who));
  return content;
}

function open(name, fill = "", content = build(name, fill)) {
  if (!content) return;
  opened = { name, fill };
  over.textContent = "";
  body.dataset.filledWith = fill;
  body.replaceChildren(content);
  htmx.process(body);
  document.dispatchEvent(new Event("panel"));
  if (!dialog.open) dialog.showModal();
  dialog.append(notices);
  dialog.scrollTop = 0;
  // On a touch screen, focus in a field would bring up a keyboard over the buttons.
  const field = matchMedia("(pointer: fine)").matches && body.querySelector("[data-first]");
  (field || body).focus({ preventScroll: true });
}

// What a control would do, or "" for one that does nothing to the game.
function purposeOf(control) {
  if (control.dataset.open) return document.getElementById(`panel-${control.dataset.open}`) ? "" : "gone";
  const tap = control.closest("[hx-post]")?.getAttribute("hx-post") ?? "";
  return control.name === "target" ? `${tap} ${control.value}` : tap;
}

// Nothing in an open panel moves: words are brought up to date, and stale controls are greyed.
function follow() {
  if (!dialog.open) return;
  const fresh = build(opened.name, opened.fill);
  const controls = (within) => [...(within?.querySelectorAll("button:not(.next-page), input[name=target]") ?? [])];
  const offered = new Set(controls(fresh).filter((one) => !one.disabled).map(purposeOf));
  for (const control of controls(body)) {
    const purpose = purposeOf(control);
    control.disabled = purpose === "gone" || Boolean(purpose && !offered.has(purpose));
  }
  // A tap of its own is about to close it.
  over.textContent = fresh || body.querySelector(".htmx-request") ? "" : over.dataset.over;
  for (const part of fresh ? body.querySelectorAll("[data-live]") : []) {
    tales.morphChildren(part, fresh.querySelector(`[data-live="${part.dataset.live}"]`) ?? new DocumentFragment());
  }
}

function interrupt(name) {
  const content = build(name, "");
  if (content && dialog.open) {
    setAside = { ...opened, content: new DocumentFragment() };
    setAside.content.append(...body.childNodes);
  }
  open(name, "", content);
}

function resume() {
  const { name, fill, content } = setAside;
  setAside = null;
  open(name, fill, content);
  follow();
}

// A button that leads from a form to another panel takes along what was ticked.
function withTicks({ dataset, form }) {
  const fill = new URLSearchParams(dataset.fill);
  for (const box of form?.querySelectorAll("[type=checkbox][data-fill-in]:checked") ?? []) fill.append(box.name, box.value);
  return String(fill);
}

function shift(button) {
  const row = button.closest("li");
  if (button.dataset.shift === "up") row.previousElementSibling?.before(row);
  else row.nextElementSibling?.after(row);
  button.focus();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.interrupt) interrupt(button.dataset.interrupt);
  else if (button?.dataset.open) open(button.dataset.open, withTicks(button));
  else if (button?.dataset.shift) shift(button);
  else if (button?.matches("[data-close]")) dialog.close();
});
dialog.addEventListener("pointerdown", (event) => (dialog.pressedOutside = event.target === dialog));
dialog.addEventListener("click", (event) => event.target === dialog && dialog.pressedOutside && dialog.close());
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  if (setAside) return resume();
  body.replaceChildren();
  if (dialog.contains(notices)) document.body.append(notices);
});
document.addEventListener("painted", follow);

Object.assign(tales, { open, csrfToken });
