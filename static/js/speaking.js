// What a child's screen says: all of it at a tap on the speaker, and in Pictures each question as it arrives.

const SPOKEN = "[data-say], .offer, .targets .pick";
const game = document.getElementById("game");
const panel = document.getElementById("panel");
const plain = (words) => words.replace(/\s+/g, " ").trim();

function wordsIn(scope, selector) {
  const parts = [...scope.querySelectorAll(selector)].filter((part) => part.offsetParent);
  const lines = parts.map((part) => part.dataset.say || plain(part.innerText));
  return lines.map((line) => line.replace(/([^.!?])$/, "$1.")).join(" ");
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest(".speaker") || tales.hush()) return;
  for (const line of linesToSay()) known.add(line.id); // the whole screen includes them
  tales.say({ words: wordsIn(panel.open ? panel : document.body, `${SPOKEN}, #notice-words`) });
});

// A panel is the child's own question. Picking a target names it, and leads to the next.
let newest = 0;
function sayPanel(scope, picked = "") {
  if (!document.documentElement.matches(".in-pictures")) return;
  const [first, number] = [panel.querySelector("#panel-body > *"), ++newest];
  const stands = () => number === newest && panel.open && first.isConnected;
  requestAnimationFrame(() => tales.say({ words: plain(`${picked} ${scope ? wordsIn(scope, SPOKEN) : ""}`), stands }));
}
document.addEventListener("panel", () => sayPanel(document.getElementById("panel-body")));
panel.addEventListener("click", ({ target }) => {
  const more = target.closest(".next-page");
  if (more) sayPanel(more.parentNode);
});
panel.addEventListener("change", ({ target }) => {
  if (target.name !== "target" || !target.checked) return;
  sayPanel(target.form.querySelector("[data-reveal]"), `${plain(target.parentNode.innerText)}.`);
});

// News that a page opens with is old already.
let known = new Set([...document.querySelectorAll("#voice [data-news]")].map((line) => line.id));
const linesToSay = () => document.querySelectorAll("#voice > :not([hidden]) > p");

function sayWhatIsNew() {
  known = new Set([...known].filter((id) => document.getElementById(id)));
  const root = document.documentElement;
  if (root.dataset.eyesUp === "1" || !root.matches(".can-speak:not(.needs-tap)")) return;
  for (const line of linesToSay()) {
    if (known.has(line.id)) continue;
    known.add(line.id);
    const shared = line.dataset.shared && `${game.dataset.move}-${line.dataset.shared}`;
    tales.say({ words: plain(line.textContent), shared, stands: () => line.isConnected });
  }
}
for (const moment of ["turned", "voiced"]) document.addEventListener(moment, sayWhatIsNew);
