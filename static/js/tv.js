// Sizes what is on the TV so that all of it fits: nobody can scroll a TV.

const SMALLEST_PX = 11;
const CROWDED_PX = 5; // a TV that calls itself 960 px wide draws each of them large
const CROWD = 10; // more than this stand in lower, wider cards
const GIFT_MS = 12000;
const root = document.documentElement;
const [cards, notes, teller] = ["cards", "notes", "teller"].map((id) => document.getElementById(id));
let fitted = "";

// Measuring a bare page would also make all that the styles hide fade out in plain sight.
const isStyled = () => [...document.querySelectorAll("link[rel=stylesheet]")].every((link) => link.sheet);
const fits = (box) => box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1;

// The largest type, up to `most` times the page's, at which nothing spills out of the box.
function sizeToFit(box, most, least = SMALLEST_PX) {
  const tryAt = (size) => {
    root.style.setProperty(`--${box.id}-size`, `${size}px`);
    return fits(box);
  };
  let [low, high] = [least, most * parseFloat(getComputedStyle(document.body).fontSize)];
  if (tryAt(high)) return true;
  while (high - low > 0.5) {
    const middle = (low + high) / 2;
    if (tryAt(middle)) low = middle;
    else high = middle;
  }
  return tryAt(low);
}

const isATv = () => innerWidth > 800 && innerHeight > 500;
const fitWords = () => sizeToFit(teller, 1.4, isATv() ? CROWDED_PX : SMALLEST_PX);

// It grows again only when the cast or the room changes, so that the stage doesn't twitch.
function fit() {
  if (!isStyled()) return;
  // The deck's cards need the width of the stage.
  root.classList.toggle("at-home", Boolean(document.getElementById("den") && !notes.querySelector(".deal")));
  const sides = [...cards.children].map((side) => side.children.length);
  const around = [innerWidth, innerHeight, sides, notes.textContent, cards.clientHeight].join();
  if (around === fitted && fits(cards) && fits(notes)) return;
  root.dataset.cramped = false;
  root.dataset.shape = cards.querySelectorAll("article").length > CROWD ? "wide" : "tall";
  root.style.setProperty("--sides", sides.map((count) => `${count}fr`).join(" "));
  // What is over the stage gives way to a crowd.
  const stageFits = [1.4, 1, 0.6].some((most) => [sizeToFit(notes, most), sizeToFit(cards, 1.35)].every(Boolean));
  const squeeze = () => sizeToFit(notes, 0.6, CROWDED_PX) && sizeToFit(cards, 1, CROWDED_PX);
  const everythingFits = fitWords() && (stageFits || (isATv() && squeeze()));
  // A phone with a crowd on it has to scroll after all.
  root.dataset.cramped = !everythingFits;
  fitted = [innerWidth, innerHeight, sides, notes.textContent, cards.clientHeight].join();
}

function fitAfresh() {
  fitted = "";
  fit();
}

// In the den no next move may come, so a gift gives the room back by itself.
function timeTheGift() {
  const gift = notes.querySelector(".gift");
  if (!gift || !document.getElementById("den")) return;
  gift.timer ??= setTimeout(() => {
    gift.hidden = true;
    fitAfresh();
  }, GIFT_MS);
}

// WebKit runs this before the styles are in, and an upgrade swaps them under any browser.
document.addEventListener("load", ({ target }) => target.matches("link") && fitAfresh(), true);
document.fonts.addEventListener?.("loadingdone", fitAfresh);
document.fonts.ready.then(fitAfresh);
addEventListener("resize", fit);
document.addEventListener("painted", fit);
document.addEventListener("painted", timeTheGift);
document.addEventListener("beat", () => isStyled() && (fitWords() || fitAfresh()));
fit();
timeTheGift();
