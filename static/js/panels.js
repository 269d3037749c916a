// Panels are <template>s that arrive with each frame. The open one is a copy, outside the frame.

const dialog = document.getElementById("panel");
const body = document.getElementById("panel-body");
const notices = document.getElementById("notices");
let opened = null;

// `data-for` and `data-not` list whom the server offers, or does not offer, a control for.
function build(name, fill) {
  const content = document.getElementById(`panel-${name}`)?.content.cloneNode(true);
  const values = new URLSearchParams(fill);
  const who = values.get("who");
  for (const part of content?.querySelectorAll("[data-for], [data-not]") ?? []) {
    if (part.dataset.not?.includes(who) || part.dataset.for?.includes(who) === false) part.remove();
  }
  for (const part of content?.querySelectorAll("[data-topic]") ?? []) {
    if (!values.getAll("topic").includes(part.dataset.topic)) part.remove();
  }
  for (const part of content?.querySelectorAll("[data-fill-in]") ?? []) {
    const value = values.get(part.dataset.fillIn);
    if (value !== null) part["value" in part ? "value" : "textContent"] = value;
  }
  for (const part of content?.querySelectorAll("[data-name]") ?? []) {
    part.textContent = document.getElementById(`card-${who}`)?.getAttribute("aria-label") ?? "";
  }
  return content;
}

function open(name, fill = "") {
  const content = build(name, fill);
  if (!content) return;
  document.dispatchEvent(new Event("panel"));
  opened = { name, fill };
  body.replaceChildren(content);
  if (!dialog.open) dialog.showModal();
  dialog.append(notices);
  dialog.scrollTop = 0;
  // On a touch screen, focus in a field would bring up a keyboard over the buttons.
  const field = matchMedia("(pointer: fine)").matches && body.querySelector("[data-first]");
  (field || body).focus({ preventScroll: true });
}

// Nothing in an open panel moves: words are brought up to date, and stale buttons are greyed.
function follow() {
  if (!dialog.open) return;
  const fresh = build(opened.name, opened.fill) ?? new DocumentFragment();
  const offered = new Set([...fresh.querySelectorAll("[data-tap]:not([disabled])")].map((one) => one.dataset.tap));
  for (const button of body.querySelectorAll("button")) {
    const owner = button.closest("[data-tap]");
    if (owner) button.disabled = !offered.has(owner.dataset.tap);
  }
  for (const part of body.querySelectorAll("[data-live]")) {
    const now = fresh.querySelector(`[data-live="${part.dataset.live}"]`);
    tales.morphChildren(part, now ?? new DocumentFragment());
  }
}

function shift(button) {
  const row = button.closest("li");
  if (button.dataset.shift === "up") row.previousElementSibling?.before(row);
  else row.nextElementSibling?.after(row);
  button.focus();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.open) open(button.dataset.open, button.dataset.fill);
  else if (button?.dataset.shift) shift(button);
  else if (button?.matches("[data-close]")) dialog.close();
});
dialog.addEventListener("pointerdown", (event) => (dialog.pressedOutside = event.target === dialog));
dialog.addEventListener("click", (event) => event.target === dialog && dialog.pressedOutside && dialog.close());
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  body.replaceChildren();
  if (dialog.contains(notices)) document.body.append(notices);
});
document.addEventListener("painted", follow);

Object.assign(tales, { open });
