// An htmx extension for panels. Each is a <template>: those of every turn travel with the frame, and need no
// request. The open one is a copy, outside the frame, filled in from the query of its address.

const [game, dialog, body, over, notices, fetched] = ["game", "panel", "panel-body", "panel-over", "notices", "fetched"].map(
  (id) => document.getElementById(id),
);
let opened = null; // its address, and if it was fetched, the page's stamp at the time
let setAside = null; // a panel that waits, with what was typed in it, for the one above it to close
let request = null;
let around = null; // where the focus goes when a panel closes, if its button has gone

const templateOf = (address) => document.getElementById(`panel-${address.split("/")[1]}`);
const get = (address, source = fetched) => htmx.ajax("get", address, { source }).catch(() => {});

const nameOf = (key) => document.getElementById(`card-${key}`)?.getAttribute("aria-label") ?? "";

function fillIn(field, given) {
  if (!given.length) return;
  if (field.matches("[type=radio], [type=checkbox]")) field.checked = given.includes(field.value);
  else [field.value] = given;
}

// `data-not` and `data-usual-for` list whom the server leaves a control out for, or picks it for.
function build(address) {
  const content = templateOf(address)?.content.cloneNode(true);
  if (!content) return null;
  const values = new URLSearchParams(address.split("?")[1]);
  const who = values.get("who");
  const all = (selector) => content.querySelectorAll(selector);
  for (const part of all("[data-not]")) if (part.dataset.not.includes(who)) part.remove();
  for (const option of all("[data-usual-for]")) option.selected = option.dataset.usualFor.includes(who);
  for (const field of all("[name=csrfmiddlewaretoken]")) field.value = tales.csrfToken();
  for (const field of all("[data-fill-in]")) fillIn(field, values.getAll(field.dataset.fillIn));
  for (const title of all("[data-title]")) title.textContent = title.dataset.title.replace("{name}", () => nameOf(who));
  return content;
}

function open(panel, content = build(panel.address) ?? build("panel/gone/")) {
  opened = panel;
  if (game.contains(document.activeElement)) around = document.activeElement.closest("[tabindex]");
  over.textContent = "";
  body.dataset.address = panel.address;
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

// What a control would do, or "" for one that works within the panel.
function purposeOf(control) {
  const tap = control.getAttribute("hx-get") ?? control.closest("[hx-post]")?.getAttribute("hx-post") ?? "";
  return control.name === "target" ? `${tap} ${control.value}` : tap;
}

const keyOf = (row) => row.id || purposeOf(row);

// As little as can be moves in an open panel: words are brought up to date, stale controls are greyed, and new rows go last.
function follow() {
  const fresh = build(opened.address);
  const focused = document.activeElement;
  const controls = (within) => [...(within?.querySelectorAll("button:not(.next-page, .photo *), input[name=target]") ?? [])];
  const offered = new Set(controls(fresh).filter((one) => !one.disabled).map(purposeOf));
  for (const control of controls(body)) control.disabled = Boolean(purposeOf(control)) && !offered.has(purposeOf(control));
  // A tap of its own is about to close it.
  over.textContent = fresh || body.querySelector(".htmx-request") ? "" : over.dataset.over;
  if (!fresh) return;
  const list = body.querySelector("ol");
  if (list?.isShifted) fresh.querySelector("ol").prepend(...[...list.children].flatMap((row) => fresh.getElementById(row.id) ?? []));
  for (const part of body.querySelectorAll("[data-live]:not([data-live] *)")) {
    const next = fresh.querySelector(`[data-live="${part.dataset.live}"]`) ?? new DocumentFragment();
    tales.innerMorph(part, next).forEach(htmx.process);
  }
  const [rows, coming] = [body, fresh].map((within) => within.querySelector("[data-grows]"));
  const had = [...(rows?.children ?? [])].map(keyOf);
  for (const row of [...(coming?.children ?? [])]) if (!had.includes(keyOf(row))) htmx.process(rows.appendChild(row));
  if (document.activeElement !== focused) (body.contains(focused) ? focused : body).focus({ preventScroll: true });
}

// A button that leads from a form to another panel takes along what was ticked.
function withTicks(address, { form }) {
  const boxes = [...(form?.querySelectorAll("[type=checkbox][data-fill-in]:checked") ?? [])];
  return [address, ...boxes.map((box) => `${box.name}=${box.value}`)].join("&");
}

function callOff() {
  const earlier = request;
  request = null;
  earlier?.xhr.abort();
}

// Returns whether the server has to be asked.
function wanted({ path, elt }) {
  if (elt === over) return true;
  callOff();
  if (!game.contains(templateOf(path))) return true;
  open({ address: withTicks(path, elt) });
  return false;
}

// On the request itself, because its button may have left the page by the time that it is answered.
function asked(asking) {
  const { xhr, elt, pathInfo } = asking;
  const panel = { address: pathInfo.requestPath, stamp: game.dataset.stamp };
  request = { xhr, elt };
  xhr.addEventListener("loadend", () => {
    if (request?.xhr !== xhr) return;
    request = null;
    if (document.querySelector("#quiet[open]")) return; // nothing opens over Eyes up
    const hasCome = xhr.status === 200 && tales.isOurs(asking);
    if (elt !== over) open(hasCome ? panel : { address: "panel/out-of-reach/" });
    if (!hasCome) return;
    opened = panel;
    if (elt === over) follow();
    fetchAgain();
  });
}

function fetchAgain() {
  if (dialog.open && !request && opened.stamp && opened.stamp !== game.dataset.stamp) get(opened.address, over);
}

htmx.defineExtension("panels", {
  onEvent(name, { detail }) {
    if (name === "htmx:confirm" && detail.path.startsWith("panel/")) return wanted(detail);
    if (name === "htmx:beforeRequest" && detail.requestConfig.path.startsWith("panel/")) asked(detail);
  },
});

function interrupt(address) {
  if (dialog.open) {
    setAside = { panel: opened, content: new DocumentFragment() };
    setAside.content.append(...body.childNodes);
  }
  get(address);
}

function resume() {
  open(setAside.panel, setAside.content);
  setAside = null;
  follow();
}

function shift(button) {
  const row = button.closest("li");
  row.parentNode.isShifted = true; // so the narrator's order stands, whatever the game's becomes
  if (button.dataset.shift === "up") row.previousElementSibling?.before(row);
  else row.nextElementSibling?.after(row);
  button.focus();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.interrupt) interrupt(button.dataset.interrupt);
  else if (button?.dataset.shift) shift(button);
  else if (button?.matches("[data-close]")) dialog.close();
});
dialog.addEventListener("pointerdown", (event) => (dialog.pressedOutside = event.target === dialog));
dialog.addEventListener("click", (event) => event.target === dialog && dialog.pressedOutside && dialog.close());
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  if (setAside) return resume();
  if (request && dialog.contains(request.elt)) callOff();
  body.replaceChildren();
  if (!game.contains(document.activeElement)) (around?.isConnected ? around : game.querySelector("[tabindex]"))?.focus({ preventScroll: true });
  fetched.replaceChildren();
  if (dialog.contains(notices)) document.body.append(notices);
});
document.addEventListener("painted", () => dialog.open && !opened.stamp && follow());
document.addEventListener("heard", fetchAgain);

tales.open = get;
