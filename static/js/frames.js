// An htmx extension for version order. A frame is a row of out-of-band swaps, of which the first names its version.
// They go in only if it is newer than the page, and builds on what the page shows.

const game = document.getElementById("game");
const shown = game.dataset;
const root = document.documentElement;
const SCRIPTS = shown.scripts;
let arriving = null; // while a frame is being swapped in: what it says of itself, and where the focus was
let askedFrom = null; // while a catch-up is: the stamp that the page had when it asked

const tell = (moment) => document.dispatchEvent(new Event(moment));
const swap = (html) => htmx.swap(game, html, { swapStyle: "none", ignoreTitle: true });

function follows(frame) {
  // An older answer to a page that has not moved since it asked means that a backup was restored.
  const isNewer = Number(frame.version) >= Number(shown.version) || askedFrom === shown.stamp;
  const isWholePage = "scripts" in frame;
  if (frame.language !== shown.language) location.reload(); // another tab has switched it
  else if (frame.release !== shown.release && !isWholePage) catchUp(location.pathname);
  else if (frame.stamp === shown.stamp && !isWholePage) tell("heard");
  else if (isNewer && (!frame.base || frame.base === shown.stamp)) return true;
  else catchUp();
  return false;
}

function beforeEachSwap({ target, fragment }) {
  if (target === game) {
    const focused = document.activeElement;
    arriving = follows(fragment.dataset) && { frame: fragment.dataset, focused, around: focused.closest("[tabindex]") };
  }
  return Boolean(arriving) || !game.contains(target);
}

function afterTheLastSwap() {
  if (!arriving) return;
  const { frame, focused, around } = arriving;
  arriving = null;
  if (frame.styles && frame.styles !== shown.styles) restyle(frame.styles);
  Object.assign(shown, frame);
  for (const name of ["theme", "calm", "eyesUp"]) {
    if (root.dataset[name] !== frame[name]) root.dataset[name] = frame[name];
  }
  if (document.activeElement !== focused) (focused.isConnected ? focused : around)?.focus({ preventScroll: true });
  tell("painted");
  tell("heard");
}

// A tunnel that is down, or a guest Wi-Fi, answers with pages of its own. Those count as no answer.
const SIGNATURE = "Tales-And-Tails";
const isOurs = ({ xhr, pathInfo }) =>
  Boolean(xhr.getResponseHeader(SIGNATURE)) && xhr.responseURL.includes(pathInfo.requestPath.split("?")[0]);

function beforeAnAnswer(answer) {
  if (!answer.shouldSwap || !isOurs(answer)) return false;
  // htmx looks for targets from the control that asked, which may have left the page since.
  const { isConnected } = answer.requestConfig.elt;
  if (!isConnected) swap(answer.serverResponse);
  return isConnected;
}

const EVENTS = { "htmx:beforeSwap": beforeAnAnswer, "htmx:oobBeforeSwap": beforeEachSwap, "htmx:afterSettle": afterTheLastSwap };
htmx.defineExtension("frames", {
  onEvent: (name, { detail }) => EVENTS[name]?.(detail),
  // A frame's first swap is empty, unless it is the whole page.
  handleSwap: (style, target, page) => style === "frame" && (page.firstChild ? tales.innerMorph(target, page) : []),
});

async function ask(address, options) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), htmx.config.timeout);
  const response = await fetch(address, { redirect: "error", signal: giveUp.signal, ...options });
  if (!response.headers.has(SIGNATURE)) throw new Error("Not the game's answer");
  return response;
}

// Asks for what the page has missed, or after an upgrade for all of it. Resolves to whether the game answered.
async function catchUp(address = "poll/") {
  const { stamp } = shown;
  const response = await ask(address, { headers: { Shown: stamp } }).catch(() => null);
  // The game has shown this device out, and says where to.
  if ([403, 404].includes(response?.status)) location.replace(location.pathname);
  const html = response?.ok && (await response.text().catch(() => null));
  askedFrom = stamp;
  if (html) swap(html);
  askedFrom = null;
  return Boolean(html);
}

// After an upgrade, the old styles stay until the new ones are in, so that the page is never bare.
function restyle(href) {
  const old = document.querySelector("link[rel=stylesheet]");
  document.head.append(Object.assign(old.cloneNode(), { href, onload: () => old.remove() }));
}

// New scripts can only come with a new page, which waits until it would interrupt nothing.
document.addEventListener("heard", () => {
  if (shown.scripts !== SCRIPTS && !document.querySelector("#panel[open]")) location.reload();
});

Object.assign(tales, { ask, catchUp, isOurs, swap });
