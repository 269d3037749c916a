// In Pictures, the first of two dice waits in its place, and goes to the server with the second.

const firsts = new WeakMap(); // form to face, which outlasts a new frame

function show() {
  for (const pair of document.querySelectorAll(".two-dice")) {
    const [field, slot] = pair.children;
    field.value = slot.textContent = firsts.get(field.form) ?? "";
  }
}

document.addEventListener("click", (event) => {
  const button = event.target.closest(".pad button, button.slot");
  const form = button?.form;
  if (!form?.querySelector(":not([hidden]) > .two-dice")) return;
  if (button.matches(".slot")) {
    firsts.delete(form);
  } else if (!firsts.has(form)) {
    event.preventDefault();
    firsts.set(form, button.value);
  }
  show();
}, true);
document.addEventListener("painted", show);
