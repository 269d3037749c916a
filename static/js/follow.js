// Keeps the card whose turn it is in view, on the narrator's screen.

const HANDS_OFF_MS = 1500;
let touched = -Infinity;
let followed = null;

// Brings a new turn's card into view, unless a hand is among the cards and would lose its place.
function followTurn() {
  const up = document.querySelector("#cards [aria-current]");
  if (up?.id === followed) return;
  followed = up?.id;
  if (performance.now() - touched > HANDS_OFF_MS) requestAnimationFrame(() => up?.scrollIntoView({ block: "nearest" }));
}

// WebKit runs this before the styles are in, and an upgrade swaps them under any browser.
function followAfresh() {
  followed = null;
  followTurn();
}

function noteHand({ type, target }) {
  touched = type !== "keydown" && target.closest?.("main") ? performance.now() : -Infinity;
}

for (const type of ["pointerdown", "pointermove", "touchmove", "wheel", "keydown"]) {
  document.addEventListener(type, noteHand, { passive: true, capture: true });
}
document.addEventListener("load", ({ target }) => target.matches("link") && followAfresh(), true);
document.fonts.ready.then(followAfresh);
document.addEventListener("painted", followTurn);
followTurn();
