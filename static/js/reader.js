// Turns the storybook's pages. The address names the open one, so Back and a reload keep it.

const main = document.querySelector("main");
const pages = [...main.children];
const [back, on] = ["turn-back", "turn-on"].map((id) => document.getElementById(id));
const SWIPE_PX = 70;
const SCALES = [1, 0.9, 0.8, 0.7];
let at = 0;

// A child turns on without scrolling, so a long page has smaller words, if that gets them all in.
function fit() {
  const scale = (by) => main.style.setProperty("--words-scale", by);
  const fitsAt = (by) => {
    scale(by);
    return main.scrollHeight <= main.clientHeight + 1;
  };
  if (!SCALES.some(fitsAt)) scale(1);
}

function open(number) {
  pages[at].classList.remove("open");
  at = number;
  pages[at].classList.add("open");
  fit();
  main.scrollTo(0, 0);
  // A button's value is where it leads from the first or the last page.
  back.disabled = at === 0 && !back.value;
  on.disabled = at === pages.length - 1 && !on.value;
  history.replaceState(history.state, "", `#${pages[at].id || at + 1}`);
  document.dispatchEvent(new Event("opened"));
}

function openByAddress() {
  const name = location.hash.slice(1);
  const number = name === "last" ? pages.length : parseInt(name) || pages.findIndex((page) => page.id === name) + 1;
  open(Math.max(1, Math.min(number, pages.length)) - 1);
}

function turn(by) {
  if (document.querySelector("#quiet[open]")) return;
  const beyond = (by > 0 ? on : back).value;
  if (pages[at + by]) open(at + by);
  else if (beyond) location.assign(beyond);
}

back.addEventListener("click", () => turn(-1));
on.addEventListener("click", () => turn(1));
document.addEventListener("keydown", ({ key, altKey, metaKey }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && !altKey && !metaKey) turn(by);
});

let landed = null;
main.addEventListener("touchstart", ({ touches }) => (landed = touches.length === 1 && touches[0]), { passive: true });
main.addEventListener("touchend", ({ changedTouches: [lifted] }) => {
  if (!landed || visualViewport.scale > 1) return; // a page that is zoomed in is being moved about
  const [across, down] = [landed.clientX - lifted.clientX, landed.clientY - lifted.clientY];
  if (Math.abs(across) > Math.max(SWIPE_PX, 2 * Math.abs(down))) turn(Math.sign(across));
});

addEventListener("resize", fit);
addEventListener("load", fit); // WebKit may run this before the styles are in
addEventListener("hashchange", openByAddress);
openByAddress();
