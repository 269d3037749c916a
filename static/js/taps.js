// Gives each tap that htmx posts a one-use key, and says what became of it.
//
// A tap is "sent" until it is answered. With no answer it is "unknown", and the page asks the server to settle it:
// then it either counted, or is "lost" for good and may be made again.

const game = document.getElementById("game");
const dialog = document.getElementById("panel");
const notice = document.getElementById("notice");
const [retry, offer] = [document.getElementById("retry"), document.getElementById("offer")];
const STORE = `taps ${location.pathname}`;
const NOT_SAVED = [413, 507];

// They outlast a reload, so that none is dropped in silence.
const taps = new Set(JSON.parse(sessionStorage.getItem(STORE)) ?? []);
for (const tap of taps) if (tap.fate === "sent") tap.fate = "unknown";
const origins = new WeakMap(); // tap to the control, form and panel that it came from
let words = document.getElementById("notice-words").textContent;
let settling = false;

const withFate = (fate) => [...taps].filter((tap) => tap.fate === fate);
const canRetry = (tap) => tap.fate === "lost" && tap.after === game.dataset.move;
const phrase = (tap, name) => notice.dataset[name].replace("{tap}", () => tap.name);

function show() {
  sessionStorage.setItem(STORE, JSON.stringify([...taps]));
  const untold = [...taps].filter((tap) => tap.fate !== "sent" && !tap.dismissed);
  const lines = untold.map((tap) => phrase(tap, tap.fate === "lost" && !canRetry(tap) ? "stale" : tap.fate));
  const all = [words, ...lines].join(" ").trim();
  const place = document.getElementById("notice-words");
  if (place.textContent !== all) place.textContent = all;
  notice.hidden = !all;
  retry.hidden = !untold.some(canRetry);
}

function say(text = "", roll = "") {
  document.querySelectorAll("#panel .problem").forEach((old) => old.remove());
  document.querySelectorAll("[aria-invalid]").forEach((field) => field.removeAttribute("aria-invalid"));
  words = text;
  offer.hidden = !document.getElementById(`panel-roll-${roll}`);
  offer.dataset.interrupt = `roll-${roll}`;
  show();
}

function sayBeside(field, text) {
  const problem = Object.assign(document.createElement("p"), { className: "problem", textContent: text });
  problem.setAttribute("role", "alert");
  field.closest("details")?.setAttribute("open", "");
  field.closest(".field").append(problem);
  field.setAttribute("aria-invalid", "true");
  field.focus();
}

// From a control to a tap

function nameOf(control) {
  const text = (node) => node?.textContent.replace(/\s+/g, " ").trim();
  const within = dialog.contains(control) ? text(dialog.querySelector("h2")) : text(control.form?.querySelector("h2"));
  return [within, control.getAttribute("aria-label") ?? text(control)].filter(Boolean).join(": ");
}

function tapFrom({ elt, path, formData, triggeringEvent }) {
  const control = triggeringEvent.submitter ?? elt;
  const values = [...formData].filter(([name]) => name !== "turn");
  const identity = `${path} ${new URLSearchParams(values)}`;
  const earlier = [...taps].find((tap) => tap.identity === identity);
  taps.delete(earlier);
  // While nobody knows whether the same tap counted, its key is used again, so that the two count once.
  const key = earlier && earlier.fate !== "lost" ? earlier.key : newKey();
  const tap = { key, identity, path, values: [...formData], name: nameOf(control), after: game.dataset.move };
  const panel = dialog.contains(control) && !control.closest("[data-stay]") && dialog.querySelector("h2");
  origins.set(tap, { elt, form: control.form, panel });
  return tap;
}

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// What became of it

function counted(tap) {
  taps.delete(tap);
  const { panel, form } = origins.get(tap) ?? {};
  if (panel?.isConnected) dialog.close();
  else for (const field of form?.querySelectorAll("[data-once]") ?? []) field.value = "";
}

function answered(tap, xhr, told) {
  if (xhr.status === 200 && told.earlier === "lost") {
    Object.assign(tap, { fate: "lost", dismissed: false });
    show();
  } else if (xhr.status === 200) {
    counted(tap);
    const isInView = document.querySelector(`#${told.open || "none"} form`)?.offsetParent;
    if (told.open && !dialog.open && !isInView) tales.open(told.open);
    say(told.earlier && phrase(tap, "counted"));
  } else if (tap.fate === "sent" && (xhr.status === 422 || NOT_SAVED.includes(xhr.status))) {
    taps.delete(tap);
    const { form } = origins.get(tap) ?? {};
    const field = told.field && form?.isConnected && form.querySelector(`.field [name="${told.field}"]`);
    say(xhr.status === 413 ? notice.dataset.tooLong : field ? "" : told.text, told.roll);
    if (field) sayBeside(field, told.text);
  } else if (tap.fate === "sent") {
    tap.fate = "unknown";
    if (xhr.status === 403) tales.catchUp();
    say(told.text);
  }
}

let own = null; // the tap that this script is posting for, in place of a control's

function post(tap, path, pairs) {
  own = tap;
  const values = new FormData();
  for (const [name, value] of pairs) values.append(name, value);
  const done = htmx.ajax("post", path, { source: notice, values });
  own = null;
  return done.catch(() => {});
}

async function settle() {
  const [tap] = withFate("unknown");
  if (!tap || settling) return;
  settling = true;
  await post(tap, "tap/?do=settle", []);
  settling = false;
}

function tryAgain() {
  const tap = [...taps].find(canRetry);
  if (!tap || settling) return;
  Object.assign(tap, { key: newKey(), fate: "sent" });
  post(tap, tap.path, [...tap.values, ["after", tap.after]]);
}

// A control that is waiting for its answer takes no second tap, which htmx would send afterwards.
document.addEventListener("htmx:confirm", (event) => {
  const { elt, path } = event.detail;
  if (withFate("sent").some((tap) => origins.get(tap)?.elt === elt && tap.path === path)) event.preventDefault();
});

// Before a real submit, a browser lays the page out to offer to remember the form. A tap needn't wait for that.
document.addEventListener("click", (event) => {
  const submitter = event.target.closest("form[hx-post] button:not([type=button], [hx-post])");
  if (!submitter || event.defaultPrevented) return;
  event.preventDefault();
  submitter.form.dispatchEvent(new SubmitEvent("submit", { submitter, bubbles: true, cancelable: true }));
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.tap = own ?? Object.assign(tapFrom(detail), { fate: "sent" });
  detail.formData.set("key", detail.tap.key);
  detail.headers["X-CSRFToken"] = tales.csrfToken();
  detail.headers.Shown = game.dataset.stamp;
  if (tales.socketIsLive() && detail.tap.fate === "sent") detail.headers.Listening = "1";
});

// On the request itself, because its control may have left the page by the time that it is answered.
document.addEventListener("htmx:beforeRequest", ({ detail: { xhr, requestConfig } }) => {
  const { tap } = requestConfig;
  taps.add(tap);
  xhr.addEventListener("loadend", () => {
    const told = JSON.parse(xhr.getResponseHeader("HX-Trigger"))?.told ?? {};
    tales.whenShown(xhr, told.version, () => taps.has(tap) && answered(tap, xhr, told));
  });
  queueMicrotask(show); // once it is on its way
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("#retry")) tryAgain();
  if (!target.closest("#dismiss")) return;
  for (const tap of withFate("lost")) taps.delete(tap);
  for (const tap of withFate("unknown")) tap.dismissed = true;
  say();
});
document.addEventListener("heard", settle);
document.addEventListener("painted", () => taps.size && show());
document.addEventListener("panel", () => say());
if (taps.size) show();
