// Sends taps through htmx, one at a time, and says what became of each.

const poster = document.getElementById("poster");
const dialog = document.getElementById("panel");
const notice = document.getElementById("notice");
const [retry, offer] = [document.getElementById("retry"), document.getElementById("offer")];
const pending = new Set();
// Sending one of these again reuses its key, so it counts once even if it did arrive.
const unsent = new Map();
let told = {};

function say(words = "", roll = "") {
  document.querySelectorAll("#panel .problem").forEach((old) => old.remove());
  document.querySelectorAll("[aria-invalid]").forEach((field) => field.removeAttribute("aria-invalid"));
  const names = [...unsent.values()].map((tap) => `“${tap.name}”`).join(", ");
  const all = `${words} ${names && `${names} ${poster.dataset.unsent}`}`.trim();
  document.getElementById("notice-words").textContent = all;
  notice.hidden = !all;
  notice.classList.toggle("unsent", unsent.size > 0);
  retry.hidden = !unsent.size;
  offer.hidden = !roll;
  offer.dataset.open = `roll-${roll}`;
}

function sayBeside(field, words) {
  const problem = Object.assign(document.createElement("p"), { className: "problem", textContent: words });
  problem.setAttribute("role", "alert");
  field.closest("details")?.setAttribute("open", "");
  field.closest(".field").append(problem);
  field.setAttribute("aria-invalid", "true");
  field.focus();
}

function post(tap) {
  if (pending.has(tap.identity)) return;
  pending.add(tap.identity);
  htmx.trigger(poster, "tap", { tap });
}

function send(form, button) {
  const values = new URLSearchParams(form ? new FormData(form) : []);
  const extras = [form?.dataset.tap, button?.dataset.tap].map((query) => new URLSearchParams(query));
  if (button?.name) extras.push(new URLSearchParams([[button.name, button.value]]));
  for (const extra of extras) {
    extra.forEach((_, name) => values.delete(name));
    extra.forEach((value, name) => values.append(name, value));
  }
  const turn = document.getElementById("this-turn");
  if (turn) values.set("turn", turn.value);
  const identity = String(values);
  values.set("key", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  const title = dialog.contains(button ?? form) && dialog.querySelector("h2");
  const name = [title, button].filter(Boolean).map((part) => part.textContent.trim()).join(": ");
  const panel = !button?.closest("[data-stay]") && title;
  post({ identity, values, name, ...unsent.get(identity), form, panel });
}

poster.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.triggeringEvent.detail.tap.values.forEach((value, name) => detail.formData.append(name, value));
  // From the cookie, because signing in again in another tab changes it.
  detail.headers["X-CSRFToken"] = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
  detail.headers.Shown = document.getElementById("game").dataset.stamp;
  told = {};
});
poster.addEventListener("told", ({ detail }) => (told = detail));
poster.addEventListener("htmx:beforeSwap", ({ detail }) => (detail.shouldSwap = detail.isError = false));
poster.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  const { tap } = requestConfig.triggeringEvent.detail;
  pending.delete(tap.identity);
  const answered = [200, 422].includes(xhr.status);
  if (answered || xhr.status === 413) unsent.delete(tap.identity);
  else unsent.set(tap.identity, tap);
  if (xhr.status === 200 && tap.panel?.isConnected) dialog.close();
  if (answered) tales.receive(xhr.responseText);
  else if (xhr.status === 403) tales.catchUp();
  if (told.open && !dialog.open) tales.open(told.open, told.fill);

  const field = tap.form?.isConnected && told.field && tap.form.querySelector(`.field [name="${told.field}"]`);
  say(xhr.status === 413 ? poster.dataset.tooLong : field ? "" : told.text, told.roll);
  if (field) sayBeside(field, told.text);
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button === retry) unsent.forEach(post);
  else if (button?.id === "dismiss") {
    unsent.clear();
    say();
  } else if (button?.dataset.tap && button.type === "button") send(null, button);
});
document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-tap]")) return;
  event.preventDefault();
  send(event.target, event.submitter);
});
// Left to the browser, Enter in a field would press the form's first button, such as "1".
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.repeat || !event.target.matches("form[data-tap] input")) return;
  event.preventDefault();
  const { form } = event.target;
  const button = event.target.closest(".with-enter")?.querySelector("[data-enter]") ?? form.querySelector(":scope > [data-enter]");
  if (button && !button.disabled) send(form, button);
});
document.addEventListener("panel", () => say());
