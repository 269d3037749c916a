// Keeps the narrator's place: the card whose turn it is, or what is new in the script.

const HANDS_OFF_MS = 1500;
let touched = -Infinity;
let followed = null;
let followedMove = null;

// Brings a new turn's card into view, unless a hand is among the cards and would lose its place.
function followTurn() {
  const up = document.querySelector("#cards [aria-current]");
  if (up?.id === followed) return;
  // When an encounter begins, the hand was on the script, and has no place among the cards.
  const isFree = followed === undefined || performance.now() - touched > HANDS_OFF_MS;
  followed = up?.id;
  if (isFree) requestAnimationFrame(() => up?.scrollIntoView({ block: "nearest" }));
}

// After each move, the first new thing wins, and as much of the rest shows as fits.
function followScript() {
  const { move } = document.getElementById("game").dataset;
  const scope = document.querySelector(".board");
  const typing = scope.contains(document.activeElement) && document.activeElement.matches("input");
  if (move === followedMove || typing) return;
  followedMove = move;
  const pad = [...scope.querySelectorAll(".waiting")].find((roll) => roll.querySelector("form")?.offsetParent);
  const fresh = [...scope.querySelectorAll(".fresh")].reverse();
  for (const part of [...fresh, pad]) part?.scrollIntoView({ block: "nearest" });
}

// WebKit runs this before the styles are in, and an upgrade swaps them under any browser.
function followAfresh() {
  followed = followedMove = null;
  followTurn();
  followScript();
}

function noteHand({ type, target }) {
  touched = type !== "keydown" && target.closest?.("main") ? performance.now() : -Infinity;
}

for (const type of ["pointerdown", "pointermove", "touchmove", "wheel", "keydown"]) {
  document.addEventListener(type, noteHand, { passive: true, capture: true });
}
document.addEventListener("load", ({ target }) => target.matches("link") && followAfresh(), true);
document.fonts.ready.then(followAfresh);
for (const follow of [followTurn, followScript]) document.addEventListener("painted", follow);
followTurn();
