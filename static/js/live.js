// Keeps the page equal to the server's newest frame, and says so when it can't.

const game = document.getElementById("game");
const root = document.documentElement;
const connection = document.getElementById("connection");
const SILENCE_MS = game.dataset.beat * 2500;
const RETRY_MS = 1000;
const SOCKET_LAG_MS = 300;
const LONGEST_WAIT_MS = 30_000;
const SIGNATURE = "Tales-And-Tails";

// Version order: a frame goes in only if it is newer than the page, and builds on what the page shows.

function parse(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  return holder.content.firstChild;
}

// Each of `regions` takes the place of the page's element with the same id.
function paint(frame, regions) {
  const focused = document.activeElement;
  const around = focused.closest("[tabindex]");
  for (const region of regions) tales.morphChildren(document.getElementById(region.id), region);
  for (const name of ["version", "stamp", "move", "release"]) game.dataset[name] = frame[name];
  for (const name of ["theme", "calm", "eyesUp"]) {
    if (root.dataset[name] !== frame[name]) root.dataset[name] = frame[name];
  }
  if (document.activeElement !== focused) (focused.isConnected ? focused : around)?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("painted"));
}

function receive(message) {
  const [frame, shown] = [message.dataset, game.dataset];
  // Another tab has switched the device's language.
  if (frame.language !== shown.language) location.reload();
  else if (frame.release !== shown.release) catchUp();
  else if (frame.stamp === shown.stamp || Number(frame.version) < Number(shown.version)) return;
  else if (frame.base && frame.base !== shown.stamp) catchUp();
  else paint(frame, [...message.children]);
}

// Catching up: the whole page again, after a missed frame, a restored backup or an upgrade.

// A tunnel that is down, or a guest Wi-Fi, answers with pages of its own. Those count as no answer.
async function ask(address, options) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), 5 * RETRY_MS);
  const response = await fetch(address, { redirect: "error", signal: giveUp.signal, ...options });
  if (!response.headers.has(SIGNATURE)) throw new Error("Not the game's answer");
  return response;
}

function upgrade(page) {
  const sources = (doc) => [...doc.scripts].map((script) => script.getAttribute("src")).join();
  const sheets = (doc) => [...doc.querySelectorAll("link[rel=stylesheet]")];
  // The old styles stay until the new ones are in, so that the page is never bare.
  const [old, fresh] = [sheets(document), sheets(page)];
  const loading = fresh.map((sheet) => new Promise((done) => (sheet.onload = sheet.onerror = done)));
  document.head.append(...fresh);
  Promise.all(loading).then(() => old.forEach((sheet) => sheet.remove()));
  // New scripts can only come with a new page, which waits until it would interrupt nothing.
  if (sources(page) !== sources(document)) {
    setInterval(() => !document.querySelector("#panel[open], .lost") && location.reload(), RETRY_MS);
  }
}

// Resolves to whether the screen is now current.
async function catchUp() {
  const known = Number(game.dataset.version);
  try {
    const response = await ask(location.pathname, { headers: { Shown: game.dataset.stamp } });
    // The game has shown this device out, and says where to.
    if ([403, 404].includes(response.status)) location.replace(location.pathname);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.getElementById("game");
    if (fresh.dataset.language !== game.dataset.language) location.reload();
    const version = Number(fresh.dataset.version);
    // Older than what we had before we asked means that a backup was restored, not that it is late.
    if (version >= Number(game.dataset.version) || version < known) {
      if (fresh.dataset.release !== game.dataset.release) upgrade(page);
      paint(fresh.dataset, [fresh]);
    }
    return true;
  } catch {
    return false;
  }
}

const FIRST_RELEASE = game.dataset.release;
let drawn = "";

// The page came with only the drawings that it showed.
async function fetchDrawings() {
  const { drawings, release } = game.dataset;
  if (drawn === release) return;
  drawn = release;
  try {
    const response = await ask(`${drawings}?v=${release}`, { signal: null });
    if (!response.ok) throw new Error(response.statusText);
    const [all, sheet] = [parse(`<svg>${await response.text()}</svg>`), document.getElementById("drawings")];
    // Replacing a drawing makes the browser build each use of it again, so only an upgrade does.
    if (release !== FIRST_RELEASE) sheet.replaceChildren();
    sheet.append(...[...all.children].filter((one) => !document.getElementById(one.id)));
  } catch {
    drawn = "";
  }
}

// The watchdog: the socket while it speaks, and polling whenever it doesn't.

let socket = null;
let socketFailures = 0;
let socketTried = 0;
let heardAt = Date.now();
let polledAt = Date.now();

const since = (moment) => Math.abs(Date.now() - moment);
const socketIsLive = () => socket?.spoke && since(socket.heardAt) < SILENCE_MS;

function setLost(lost) {
  const words = lost ? connection.dataset.lost : "";
  if (connection.textContent !== words) connection.textContent = words;
  root.classList.toggle("lost", lost);
}

function heard() {
  heardAt = Date.now();
  setLost(false);
  root.classList.toggle("heard", true);
  fetchDrawings();
  document.dispatchEvent(new Event("heard"));
}

function connect() {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  socketTried = Date.now();
  socketFailures++;
  try {
    const { socket: path, stamp, language } = game.dataset;
    socket = new WebSocket(`${scheme}://${location.host}${path}?shown=${stamp}&language=${language}`);
  } catch {
    return; // a filter forbids sockets
  }
  socket.heardAt = Date.now();
  socket.onmessage = ({ data }) => {
    Object.assign(socket, { spoke: true, heardAt: Date.now() });
    socketFailures = 0;
    const message = parse(data);
    receive(message);
    // Either a tap's answer overtook it, or the database has gone back. A poll finds out which.
    if (Number(message.dataset.version) < Number(game.dataset.version)) poll().then((isCurrent) => isCurrent && heard());
    else heard();
  };
  socket.onclose = () => {
    socket = null;
    watch();
  };
}

// Resolves to whether the screen is now current.
async function poll() {
  const before = { ...game.dataset };
  try {
    const response = await ask("poll/", { headers: { Shown: before.stamp } });
    if (!response.ok) return response.status < 500 && catchUp();
    const message = parse(await response.text());
    const frame = message.dataset;
    if (frame.language !== before.language) location.reload();
    if (frame.release !== before.release || Number(frame.version) <= Number(before.version)) {
      return (frame.stamp === before.stamp && frame.release === before.release) || catchUp();
    }
    receive(message);
    return true;
  } catch {
    return false;
  }
}

async function watch() {
  if (socketIsLive()) return;
  if (socket && since(socket.heardAt) >= SILENCE_MS) {
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }
  if (since(heardAt) >= SILENCE_MS) setLost(true);
  if (since(polledAt) < RETRY_MS) return;
  const asked = (polledAt = Date.now());
  if (await poll()) {
    heard();
    // Browsers slow down sockets that keep failing, so one is tried only once a plain request has got through.
    const wait = Math.min(LONGEST_WAIT_MS, RETRY_MS * (2 ** socketFailures - 1));
    if (!socket && since(socketTried) >= wait) connect();
  } else if (heardAt <= asked) {
    socketFailures = 0;
    setLost(true);
  }
}

// Calls `then` once the page shows what a tap did: its answer has the `frame`, or the socket brings its `version`.
function whenShown(frame, version = 0, then) {
  if (frame) receive(parse(frame));
  const isShown = () => Number(game.dataset.version) >= version;
  if (isShown()) return then();
  const late = setTimeout(() => poll().finally(finish), SOCKET_LAG_MS);
  const look = () => isShown() && finish();
  function finish() {
    clearTimeout(late);
    document.removeEventListener("painted", look);
    then();
    then = () => {};
  }
  document.addEventListener("painted", look);
}

function wake() {
  if (document.hidden) return;
  polledAt = 0;
  if (socketIsLive()) poll();
  else watch();
}

connect();
setInterval(watch, 250);
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", (event) => event.persisted && wake());

Object.assign(tales, { SIGNATURE, ask, catchUp, socketIsLive, whenShown });
