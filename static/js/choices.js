// Shows the words that the server sent for what is ticked and picked in a form.
// `data-when` is a query: each name in it must have one of its values, or with `not_`, none of them.

const chosen = (given, name) => (given.has(name) ? given.getAll(name) : [""]);

function show(form) {
  for (const part of form.querySelectorAll("[data-when]")) {
    const given = new FormData(form);
    const wanted = new URLSearchParams(part.dataset.when);
    const has = (name, values) => values.some((value) => chosen(given, name).includes(value));
    const matches = (name) => has(name.replace(/^not_/, ""), wanted.getAll(name)) !== name.startsWith("not_");
    part.hidden = ![...wanted.keys()].every(matches);
    // A choice that is out of sight is not sent.
    for (const field of part.querySelectorAll("select, input")) field.disabled = part.hidden;
  }
  const needs = form.querySelector("[data-when][data-needs]:not([hidden])")?.dataset.needs;
  if (needs && form.closest(".narrator")) {
    for (const face of form.querySelectorAll(".pad button")) face.classList.toggle("good", face.value - needs >= 0);
  }
}

const showAll = () => [...document.forms].forEach(show);

document.addEventListener("change", ({ target }) => {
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
  event.target.closest(".with-enter")?.querySelector("[data-enter]").click();
});
