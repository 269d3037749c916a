// The narrator's keyboard shortcuts.

const dialog = document.getElementById("panel");
const chosenCard = () => document.activeElement.closest("#cards article");
const target = () => chosenCard() ?? document.querySelector("#cards [aria-current]") ?? document.querySelector("#cards article");
const press = (selector, within = document) => within?.querySelector(selector)?.click();
const areOff = () => localStorage.getItem("shortcuts") === "off";
const CHOOSING = ["j", "k", "tab"];
let hasJustChosen = false; // a card keeps the focus long after it was chosen, and then a waiting roll comes first

function choose(step) {
  const cards = [...document.querySelectorAll("#cards article")];
  const index = cards.indexOf(chosenCard());
  cards.at(index < 0 ? Math.min(step, 0) : (index + step) % cards.length)?.focus();
}

function openFor(name, typed = "") {
  const card = target();
  const button = card?.querySelector(`[hx-get^="panel/${name}/"]`);
  if (!button) return;
  card.focus();
  tales.open(button.getAttribute("hx-get"));
  const field = dialog.querySelector("[data-first]");
  field?.focus();
  if (typed) field.value = typed;
}

// Each presses a button that is on the screen.
const SHORTCUTS = {
  n: () => press("#next-turn"),
  u: () => press("#undo"),
  r: () => press("#redo"),
  e: () => press("#eyes-up"),
  j: () => choose(1),
  k: () => choose(-1),
  d: () => openFor("damage"),
  h: () => openFor("heal"),
  c: () => openFor("condition"),
};

function onKey(event) {
  const key = event.key?.toLowerCase();
  const isForTheCard = hasJustChosen || (/^\d$/.test(key) && !tales.facesInView().length);
  hasJustChosen = !dialog.open && CHOOSING.includes(key);
  const busy = dialog.open || event.target.matches("input, select, textarea");
  if (busy || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const digit = /^[1-9]$/.test(key) && chosenCard() && isForTheCard && (() => openFor("damage", key));
  const action = key === "?" ? () => tales.open("panel/keys/") : !areOff() && (digit || SHORTCUTS[key]);
  if (!action) return;
  event.preventDefault();
  action();
}

// Before typing.js hears it.
document.addEventListener("keydown", onKey, { capture: true });
document.addEventListener("click", ({ target: clicked }) => {
  hasJustChosen = Boolean(clicked.closest("#cards article")) && !clicked.closest("button");
});

dialog.addEventListener("focusin", () => {
  const box = document.getElementById("use-shortcuts");
  if (box) box.checked = !areOff();
});
dialog.addEventListener("change", ({ target: box }) => {
  if (box.id === "use-shortcuts") localStorage.setItem("shortcuts", box.checked ? "on" : "off");
});
