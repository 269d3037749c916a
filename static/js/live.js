// Keeps the page equal to the server's newest frame, and says so when it can't.

const game = document.getElementById("game");
const root = document.documentElement;
const SILENCE_MS = game.dataset.beat * 2500;
const RETRY_MS = 1000;
const TOO_MANY_SCREENS = 4429;

const keyOf = (node) => node.id || node.dataset?.tap || node.dataset?.open || "";

// Changing the page in place keeps focus, ticked boxes and a press that is under way.
function morph(old, next) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old.tagName === "TEMPLATE") old.content.replaceChildren(next.content);
  else morphChildren(old, next);
}

function morphChildren(parent, next) {
  const wanted = new Set([...next.children].map(keyOf));
  const keyed = new Map();
  for (const child of [...parent.children]) {
    const key = keyOf(child);
    if (key && wanted.has(key)) keyed.set(key, child);
    else if (key) child.remove();
  }
  let place = parent.firstChild;
  for (const node of [...next.childNodes]) {
    const key = keyOf(node);
    const unchanged = node.nodeName === "BR" && key;
    let match = key ? keyed.get(key) : place && !keyOf(place) && place;
    keyed.delete(key);
    if (!unchanged && match && match.nodeName === node.nodeName) morph(match, node);
    else if (!unchanged) match = node;
    if (match === place) place = place.nextSibling;
    else parent.insertBefore(match, place);
  }
  while (place) {
    const after = place.nextSibling;
    place.remove();
    place = after;
  }
}

function paint(frame, change) {
  const focused = document.activeElement;
  const region = focused.closest("[tabindex]");
  change();
  for (const name of ["version", "stamp"]) game.dataset[name] = frame.dataset[name];
  for (const name of ["theme", "calm", "eyesUp"]) {
    if (root.dataset[name] !== frame.dataset[name]) root.dataset[name] = frame.dataset[name];
  }
  if (document.activeElement !== focused) (focused.isConnected ? focused : region)?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("painted"));
}

function receive(html) {
  if (html.includes(`data-stamp="${game.dataset.stamp}"`)) return;
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  const frame = parsed.content.firstChild;
  const { version, base, release } = frame.dataset;
  if (Number(version) < Number(game.dataset.version)) return;
  if (release !== game.dataset.release || (base && base !== game.dataset.stamp)) {
    catchUp();
    return;
  }
  paint(frame, () => {
    for (const region of frame.children) morphChildren(document.getElementById(region.id), region);
  });
}

function upgrade(page) {
  const sources = (doc) => [...doc.scripts].map((script) => script.getAttribute("src")).join();
  const sheets = (doc) => [...doc.querySelectorAll("link[rel=stylesheet]")];
  sheets(document).forEach((old) => old.remove());
  document.head.append(...sheets(page));
  // New scripts can only come with a new page, which waits until it would interrupt nothing.
  if (sources(page) !== sources(document)) {
    setInterval(() => !document.querySelector("#panel[open], .unsent, .lost") && location.reload(), RETRY_MS);
  }
}

// Fetches the whole page. Resolves to whether the screen is now current.
async function catchUp() {
  const known = Number(game.dataset.version);
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), 5 * RETRY_MS);
  try {
    const response = await fetch(location.pathname, { signal: giveUp.signal });
    if (response.redirected || [403, 404].includes(response.status)) location.replace(response.url);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const frame = page.getElementById("game");
    const version = Number(frame.dataset.version);
    // Older than what we had before we asked means that a backup was restored, not that it is late.
    if (version >= Number(game.dataset.version) || version < known) {
      if (frame.dataset.release !== game.dataset.release) upgrade(page);
      paint(frame, () => morph(game, frame));
    }
    return true;
  } catch {
    return false;
  }
}

let drawn = "";

// The page came with only the drawings that it showed.
async function fetchDrawings() {
  const { drawings, release } = game.dataset;
  if (drawn === release) return;
  drawn = release;
  try {
    const response = await fetch(`${drawings}?v=${release}`);
    if (!response.ok) throw new Error(response.statusText);
    document.getElementById("drawings").innerHTML = await response.text();
  } catch {
    drawn = "";
  }
}

let socket = null;
let heard = 0;
let tried = 0;

function setLost(words) {
  const status = document.getElementById("connection");
  if (status.textContent !== words) status.textContent = words;
  root.classList.toggle("lost", Boolean(words));
}

function connect() {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  socket = new WebSocket(`${scheme}://${location.host}${game.dataset.socket}?shown=${game.dataset.stamp}`);
  heard = Date.now();
  socket.onmessage = ({ data }) => {
    heard = Date.now();
    setLost("");
    receive(data);
    fetchDrawings();
  };
  socket.onclose = ({ code }) => {
    socket = null;
    if (code === TOO_MANY_SCREENS) setLost("Reconnecting… This party has too many screens open.");
    watch();
  };
}

// Browsers slow down sockets that keep failing, so a plain request finds the server first.
async function watch() {
  if (socket && Date.now() - heard < SILENCE_MS) return;
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }
  if (!root.classList.contains("lost")) setLost("Reconnecting…");
  if (Math.abs(Date.now() - tried) < RETRY_MS) return;
  tried = Date.now();
  if ((await catchUp()) && !socket) connect();
}

function wake() {
  if (document.hidden) return;
  tried = 0;
  if (socket && Date.now() - heard < SILENCE_MS) catchUp();
  else watch();
}

connect();
setInterval(watch, 250);
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", (event) => event.persisted && wake());

window.tales = { receive, catchUp, morphChildren };
