// Keeps what was typed or chosen in a form until it is saved, and puts it back when the form is shown again.
//
// A page's form is one with a `once` field, and the server lists those that it has saved.
// A panel's form is saved when its tap has counted.

const about = document.querySelector("meta[name=drafts]").dataset;
const saved = JSON.parse(about.saved); // a form's `once`, to the page of what it made
const PANEL_LIFE_MS = 60 * 60 * 1000; // after that, the story has moved on
const FIELDS = "textarea[name], select[name], input[name]:not([type=hidden], [type=password], [type=file])";
// Closing a panel calls its move off, so of a panel only the words are kept.
const WORDS = "textarea[name], input[name]:not([type], [inputmode])";

const isPage = (form) => Boolean(form.elements.once);
const isKept = (form) => Boolean(form) && (isPage(form) || form.matches("#panel [hx-post]"));
const pageForms = () => [...document.forms].filter(isPage);
const fieldsOf = (form) => [...form.querySelectorAll(isPage(form) ? FIELDS : WORDS)];

// A field's value, now and as the server drew it

const isTick = (field) => field.matches("[type=radio], [type=checkbox]");
const options = (field) => [...field.options];

function valuesOf(form, name) {
  const named = fieldsOf(form).filter((field) => field.name === name);
  return named.filter((field) => !isTick(field) || field.checked).map((field) => field.value);
}

function isAsDrawn(field) {
  if (isTick(field)) return field.checked === field.defaultChecked;
  if (!field.options) return field.value === field.defaultValue;
  return field.selectedIndex === Math.max(0, options(field).findIndex((option) => option.defaultSelected));
}

// Returns whether the field changed.
function fill(field, values) {
  const [property, wanted] = isTick(field) ? ["checked", values.includes(field.value)] : ["value", values[0]];
  const isGone = field.options && !options(field).some((option) => option.value === wanted);
  if (field[property] === wanted || isGone) return false;
  field[property] = wanted;
  return true;
}

function announce(field) {
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

// The drafts, which stay in this browser

function nameOf(form) {
  const query = new URLSearchParams(location.search);
  query.delete("party"); // it is only the way back
  const which = isPage(form)
    ? pageForms().filter((one) => fieldsOf(one).length).indexOf(form)
    : `${form.getAttribute("hx-post")} ${form.closest("#panel-body").dataset.address}`;
  return `draft ${about.owner} ${location.pathname}?${query} ${which}`;
}

const read = (name) => JSON.parse(localStorage.getItem(name));
const allDrafts = () => Object.keys(localStorage).filter((name) => name.startsWith("draft "));

function note(form, more = {}) {
  const draft = read(nameOf(form)) ?? { fields: {} };
  // A form that came back with a problem is drawn with words that are not saved yet.
  const touched = fieldsOf(form).filter((field) => field.name in draft.fields || !isAsDrawn(field));
  if (!touched.length) return;
  for (const { name } of touched) draft.fields[name] = valuesOf(form, name);
  const until = Date.now() + (isPage(form) ? about.life * 1000 : PANEL_LIFE_MS);
  localStorage.setItem(nameOf(form), JSON.stringify({ ...draft, ...more, owner: about.owner, until }));
}

function forget(form, name = nameOf(form)) {
  localStorage.removeItem(name);
  form?.querySelector(".draft")?.remove();
}

function forgetWhatIsOver() {
  for (const name of allDrafts()) {
    const { owner, until, sentAs } = read(name);
    const isAnothers = owner && about.owner && owner !== about.owner;
    if (isAnothers || until < Date.now() || sentAs in saved) localStorage.removeItem(name);
  }
}

function putBack(form) {
  const fields = read(nameOf(form))?.fields ?? {};
  const changed = fieldsOf(form).filter((field) => field.name in fields && fill(field, fields[field.name]));
  for (const field of changed) {
    for (let fold = field; (fold = fold.parentElement.closest("details")); ) fold.open = true;
    announce(field);
  }
  if (changed.length && !form.querySelector(".draft")) {
    form.prepend(document.getElementById("draft-notice").content.cloneNode(true));
  }
}

function discard(form) {
  const changed = fieldsOf(form).filter((field) => !isAsDrawn(field));
  form.reset();
  for (const field of changed) field.dispatchEvent(new Event("input", { bubbles: true }));
  forget(form);
}

// When each of those happens

addEventListener("pageshow", ({ persisted }) => {
  // A page that the browser kept in memory would not know what has been saved since.
  if (persisted && pageForms().length) return location.reload();
  forgetWhatIsOver();
  const madeHere = saved[history.state?.once];
  if (madeHere && madeHere !== location.pathname + location.search) return location.replace(madeHere);
  for (const form of pageForms()) {
    // On Back, the browser would fill in again what is saved by now.
    form.setAttribute("autocomplete", "off");
    putBack(form);
  }
});

document.addEventListener("panel", () => {
  forgetWhatIsOver();
  document.querySelectorAll("#panel form[hx-post]").forEach(putBack);
});
document.addEventListener("formset:added", ({ target }) => putBack(target.closest("form"))); // in the admin

document.addEventListener("input", ({ target: { form } }) => isKept(form) && note(form));

document.addEventListener("submit", ({ target: form }) => {
  if (form.matches("#logout-form")) allDrafts().forEach((name) => localStorage.removeItem(name));
  if (!isPage(form)) return;
  const once = form.elements.once.value;
  note(form, { sentAs: once });
  history.replaceState({ ...history.state, once }, "");
});

// A page of many fields is small to send, and undoes nobody else's change.
document.addEventListener("formdata", ({ target: form, formData }) => {
  if (!form.matches("[data-send-changes]")) return;
  for (const field of fieldsOf(form)) if (!isTick(field) && isAsDrawn(field)) formData.delete(field.name);
}, true);

document.addEventListener("click", ({ target }) => {
  const form = target.closest("[data-discard]")?.closest("form");
  if (form) discard(form);
});

// For taps.js: what to call once this form's tap has counted, by when its panel may have closed.
function whenSaved(form) {
  if (!isKept(form)) return null;
  const name = nameOf(form);
  const sent = localStorage.getItem(name);
  return () => localStorage.getItem(name) === sent && forget(form, name);
}

window.tales = Object.assign(window.tales ?? {}, { whenSaved });
