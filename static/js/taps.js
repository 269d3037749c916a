// An htmx extension that gives each tap a one-use key, and says what became of it.
//
// A tap is "sent" until it is answered. With no answer it is "unknown", and the page asks the server to settle it:
// then it either counted, or is "lost" for good and may be made again.

const game = document.getElementById("game");
const dialog = document.getElementById("panel");
const notice = document.getElementById("notice");
const [place, retry, offer] = ["notice-words", "retry", "offer"].map((id) => document.getElementById(id));
const STORE = `taps ${location.pathname}`;
const MOST_NAMED = 3;
const SOCKET_LAG_MS = 300;

// They outlast a reload, so that none is dropped in silence. Release 2.0.0 could store a null.
const taps = new Set(JSON.parse(sessionStorage.getItem(STORE))?.filter(Boolean));
for (const tap of taps) if (tap.fate === "sent") tap.fate = "unknown";
const origins = new WeakMap(); // tap to the control, form and panel that it came from
let words = place.textContent;
let counted = []; // taps that were in doubt, and turned out to have counted
let settling = false;

const withFate = (fate) => [...taps].filter((tap) => tap.fate === fate);
const canRetry = (tap) => tap.fate === "lost" && tap.after === game.dataset.move;
const phrase = (name, value) => notice.dataset[name].replace(/\{\w+\}/, () => value);

// One sentence for all the taps that met the same fate.
function sentence(fate, some) {
  if (some.length < 2) return some.length ? phrase(fate, some[0].name) : "";
  const names = some.map((tap) => phrase("quoted", tap.name));
  if (names.length > MOST_NAMED) names.splice(1, Infinity, phrase("more", names.length - 1));
  return phrase(`${fate}Several`, new Intl.ListFormat(document.documentElement.lang).format(names));
}

function show() {
  sessionStorage.setItem(STORE, JSON.stringify([...taps]));
  const untold = [...taps].filter((tap) => tap.fate !== "sent" && !tap.dismissed);
  // The server's words about its own trouble stand in for a tap's fate, for as long as the trouble lasts.
  const trouble = untold.find((tap) => tap.trouble)?.trouble;
  const fateOf = (tap) => !tap.trouble && (tap.fate === "lost" && !canRetry(tap) ? "stale" : tap.fate);
  const lines = ["unknown", "lost", "stale"].map((fate) => sentence(fate, untold.filter((tap) => fateOf(tap) === fate)));
  const all = [words, trouble, sentence("counted", counted), ...lines].filter(Boolean).join(" ").trim();
  if (place.textContent !== all) place.textContent = all;
  notice.hidden = !all;
  retry.hidden = !untold.some(canRetry);
}

function say(text = "", roll = "") {
  document.querySelectorAll("#panel .problem").forEach((old) => old.remove());
  document.querySelectorAll("[aria-invalid]").forEach((field) => field.removeAttribute("aria-invalid"));
  [words, counted] = [text, []];
  offer.hidden = !document.getElementById(`panel-roll-${roll}`);
  offer.dataset.interrupt = `panel/roll-${roll}/`;
  show();
}

function sayBeside(field, text) {
  const problem = document.getElementById("problem").content.firstChild.cloneNode();
  problem.textContent = text;
  field.closest("details")?.setAttribute("open", "");
  field.closest(".field").append(problem);
  field.setAttribute("aria-invalid", "true");
  field.focus();
}

// From a control to a tap

function textOf(node) {
  const copy = node?.cloneNode(true);
  copy?.querySelectorAll("[aria-hidden=true]").forEach((repeated) => repeated.remove());
  return copy?.textContent.replace(/\s+/g, " ").trim().replace(/\.$/, "");
}

function nameOf(control) {
  const title = (dialog.contains(control) ? dialog : control.form)?.querySelector("h2");
  return [textOf(title), control.getAttribute("aria-label") ?? textOf(control)].filter(Boolean).join(": ");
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
  const form = control.closest("form");
  origins.set(tap, { elt, form, panel, saved: tales.whenSaved(form) });
  return Object.assign(tap, { fate: "sent" });
}

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// What became of it

function finish(tap) {
  taps.delete(tap);
  const { panel, saved } = origins.get(tap) ?? {};
  saved?.();
  if (panel?.isConnected) dialog.close();
}

// `status` is 0 where the game itself gave no answer.
function answered(tap, status, told) {
  if (status) tap.trouble = status > 200 ? told.text : "";
  if (status === 200 && told.earlier === "lost") {
    Object.assign(tap, { fate: "lost", dismissed: false });
  } else if (status === 200) {
    finish(tap);
    const isInView = document.querySelector(`#${told.open || "none"} form`)?.offsetParent;
    if (told.open && !dialog.open && !isInView) tales.open(`panel/${told.open}/`);
    if (tap.fate === "sent") say();
    if (told.earlier) counted.push(tap);
  } else if (tap.fate === "sent" && [413, 422].includes(status)) {
    taps.delete(tap);
    const { form } = origins.get(tap) ?? {};
    const field = told.field && form?.isConnected && form.querySelector(`.field [name="${told.field}"]`);
    say(status === 413 ? notice.dataset.tooLong : field ? "" : told.text, told.roll);
    if (field) sayBeside(field, told.text);
  } else if (tap.fate === "sent") {
    tap.fate = status === 507 ? "lost" : "unknown"; // a full disk saved nothing
    if (status === 403) tales.catchUp();
    say();
  }
  show();
  if (status === 200) settle();
}

// htmx would queue a request whose `source` is busy, so each kind has its own, and sends one at a time.
function post(source, tap, path, pairs) {
  const values = new FormData();
  for (const [name, value] of [...pairs, ["key", tap.key]]) values.append(name, value);
  return htmx.ajax("post", path, { source, values }).catch(() => {});
}

async function settle() {
  const [tap] = withFate("unknown");
  if (!tap || settling) return;
  settling = true;
  await post(place, tap, "tap/?do=settle", []);
  settling = false;
}

async function tryAgain() {
  const tap = [...taps].find(canRetry);
  if (!tap) return;
  Object.assign(tap, { key: newKey(), fate: "sent", trouble: "" });
  retry.disabled = true;
  await post(retry, tap, tap.path, [...tap.values, ["after", tap.after]]);
  retry.disabled = false;
}

// Before a real submit, a browser lays the page out to offer to remember the form. A tap needn't wait for that.
document.addEventListener("click", (event) => {
  const submitter = event.target.closest("form[hx-post] button:not([type=button], [hx-post])");
  if (!submitter || event.defaultPrevented) return;
  event.preventDefault();
  submitter.form.dispatchEvent(new SubmitEvent("submit", { submitter, bubbles: true, cancelable: true }));
});

// A control that is waiting for its answer takes no second tap, which htmx would send afterwards.
const isFree = ({ elt, path }) => !withFate("sent").some((tap) => origins.get(tap)?.elt === elt && tap.path === path);

function addKey(request) {
  request.tap = [...taps].find((tap) => tap.key === request.formData.get("key")) ?? tapFrom(request);
  request.formData.set("key", request.tap.key);
  Object.assign(request.headers, { "X-CSRFToken": tales.csrfToken(), Shown: game.dataset.stamp });
  if (tales.socketIsLive() && request.tap.fate === "sent") request.headers.Listening = "1";
}

// While the socket is live, an answer names only the version that the socket is bringing.
function untilShown(version = 0) {
  const isShown = () => Number(game.dataset.version) >= version;
  return isShown() || new Promise((done) => {
    document.addEventListener("painted", () => isShown() && done(), { once: true });
    setTimeout(() => done(isShown() || tales.catchUp()), SOCKET_LAG_MS);
  });
}

// On the request itself, because its control may have left the page by the time that it is answered.
function awaitAnswer(request) {
  const { xhr, requestConfig: { tap } } = request;
  taps.add(tap);
  xhr.addEventListener("loadend", async () => {
    const told = JSON.parse(xhr.getResponseHeader("HX-Trigger"))?.told ?? {};
    await untilShown(told.version);
    // Too large is too large, whoever says so.
    if (taps.has(tap)) answered(tap, tales.isOurs(request) || xhr.status === 413 ? xhr.status : 0, told);
  });
  queueMicrotask(show); // once it is on its way
}

const EVENTS = { "htmx:confirm": isFree, "htmx:configRequest": addKey, "htmx:beforeRequest": awaitAnswer };
htmx.defineExtension("taps", {
  onEvent: (name, { detail }) => !(detail.requestConfig ?? detail).path?.startsWith("tap/") || EVENTS[name]?.(detail),
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("#retry")) tryAgain();
  if (!target.closest("#dismiss")) return;
  for (const tap of withFate("lost")) taps.delete(tap);
  for (const tap of withFate("unknown")) tap.dismissed = true;
  say();
});
document.addEventListener("heard", settle);
document.addEventListener("painted", () => {
  for (const tap of withFate("lost")) tap.trouble = ""; // something was saved, so there is room again
  if (taps.size) show();
});
document.addEventListener("panel", () => say());
show();
