// Shows the words that the server sent for what is ticked and picked in a form.
// `data-when` is a query: each name in it must have one of its values, or with `not_`, none of them.
// `data-unless` names a field: while it has words, buttons that would make no use of them are greyed.

const chosen = (given, name) => (given.has(name) ? given.getAll(name) : [""]);

function show(form) {
  for (const part of form.querySelectorAll("[data-when]")) {
    const given = new FormData(form);
    const wanted = new URLSearchParams(part.dataset.when);
    const has = (name, values) => values.some((value) => chosen(given, name).includes(value));
    const matches = (name) => has(name.replace(/^not_/, ""), wanted.getAll(name)) !== name.startsWith("not_");
    part.hidden = ![...wanted.keys()].every(matches) && !part.querySelector(".problem");
    // A choice that is out of sight is not sent, but by a form that keeps it for when it is wanted again.
    if (form.matches("[data-keeps-all]")) continue;
    for (const field of part.querySelectorAll("select, input")) field.disabled = part.hidden;
  }
  for (const part of form.querySelectorAll("[data-unless]")) {
    part.disabled = Boolean(form.elements[part.dataset.unless].value.trim());
  }
  const needs = form.querySelector("[data-when][data-needs]:not([hidden])")?.dataset.needs;
  if (needs && form.closest(".narrator")) {
    for (const face of form.querySelectorAll(".pad button")) face.classList.toggle("good", face.value - needs >= 0);
  }
}

const showAll = () => [...document.forms].forEach(show);

document.addEventListener("input", ({ target }) => {
  if (!target.form) return;
  const next = target.form.querySelector("[data-reveal][hidden]");
  show(target.form);
  next?.scrollIntoView({ block: "nearest" });
});
for (const moment of ["painted", "panel"]) document.addEventListener(moment, showAll);
showAll();

// Left to the browser, Enter in a field would press the form's first button, such as "1".
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.repeat || !event.target.matches("form input, .with-enter textarea")) return;
  event.preventDefault();
  const button = event.target.closest(".with-enter")?.querySelector("[data-enter]");
  button?.click();
  if (button) button.closest("[data-saves-itself]")?.nextElementSibling?.querySelector("input")?.focus();
  else fieldAfter(event.target)?.focus();
});

// Never a button, which a second Enter would press.
function fieldAfter(field) {
  const fields = [...field.form.querySelectorAll("input, select, textarea")].filter((one) => one.offsetParent);
  return fields[fields.indexOf(field) + 1];
}

// On an iPad, tapping a button leaves the cursor in its field.
document.addEventListener("click", ({ target }) => {
  const form = document.activeElement?.closest("[data-saves-itself]");
  if (form && !form.contains(target)) document.activeElement.blur();
}, true);
