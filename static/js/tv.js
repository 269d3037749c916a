// Sizes what is on the TV so that all of it fits: nobody can scroll a TV.

const SMALLEST_PX = 11;
const CROWD = 10; // more than this stand in lower, wider cards
const root = document.documentElement;
const [cards, notes, teller] = ["cards", "notes", "teller"].map((id) => document.getElementById(id));
let fitted = "";

// Measuring a bare page would also make all that the styles hide fade out in plain sight.
const isStyled = () => [...document.querySelectorAll("link[rel=stylesheet]")].every((link) => link.sheet);
const fits = (box) => box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1;

// The largest type, up to `most` times the page's, at which nothing spills out of the box.
function sizeToFit(box, most) {
  const tryAt = (size) => {
    root.style.setProperty(`--${box.id}-size`, `${size}px`);
    return fits(box);
  };
  let [low, high] = [SMALLEST_PX, most * parseFloat(getComputedStyle(document.body).fontSize)];
  if (tryAt(high)) return true;
  while (high - low > 0.5) {
    const middle = (low + high) / 2;
    if (tryAt(middle)) low = middle;
    else high = middle;
  }
  return tryAt(low);
}

// It grows again only when the cast or the room changes, so that the stage doesn't twitch.
function fit() {
  if (!isStyled()) return;
  const count = cards.querySelectorAll("article").length;
  const around = [innerWidth, innerHeight, count, notes.textContent, cards.clientHeight].join();
  if (around === fitted && fits(cards) && fits(notes)) return;
  root.dataset.cramped = false;
  root.dataset.shape = count > CROWD ? "wide" : "tall";
  // What is over the stage gives way to a crowd.
  const stageFits = [1.4, 0.6].some((most) => [sizeToFit(notes, most), sizeToFit(cards, 1.35)].every(Boolean));
  const everythingFits = sizeToFit(teller, 1.4) && stageFits;
  // A phone with a crowd on it has to scroll after all.
  root.dataset.cramped = !everythingFits;
  fitted = [innerWidth, innerHeight, count, notes.textContent, cards.clientHeight].join();
}

function fitAfresh() {
  fitted = "";
  fit();
}

// WebKit runs this before the styles are in, and an upgrade swaps them under any browser.
document.addEventListener("load", ({ target }) => target.matches("link") && fitAfresh(), true);
document.fonts.addEventListener?.("loadingdone", fitAfresh);
document.fonts.ready.then(fitAfresh);
addEventListener("resize", fit);
document.addEventListener("painted", fit);
document.addEventListener("beat", () => isStyled() && (sizeToFit(teller, 1.4) || fitAfresh()));
fit();
