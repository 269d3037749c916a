// Sizes what is on the TV so that all of it fits: nobody can scroll a TV.

const SMALLEST_PX = 11;
const CROWDED_PX = 5; // a TV that calls itself 960 px wide draws each of them large
const FEW = 6; // giants leave more room for more than this
const ONE_ROW = 9; // more than this are a crowd, and stand in rows
const GIFT_MS = 12000;
// A middling figure's height: at least, in its name's letters, and at most, as a share of the screen's.
const SHORTEST = 4.5;
const TALLEST = 0.42;
const TALLEST_BY_A_GIANT = 0.3;
const TALLEST_AT_HOME = 0.26; // below what hangs on the wall
const root = document.documentElement;
const [cards, notes, teller] = ["cards", "notes", "teller"].map((id) => document.getElementById(id));
let fitted = "";

// Measuring a bare page would also make all that the styles hide fade out in plain sight.
const isStyled = () => [...document.head.querySelectorAll("link[rel=stylesheet]")].every((link) => link.sheet);
const fits = (box) => box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1;
const boxes = (nodes) => [...nodes].map((node) => node.getBoundingClientRect());
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const letter = () => parseFloat(getComputedStyle(document.body).fontSize);
const isATv = () => innerWidth > 800 && innerHeight > 500;
const isAtHome = () => Boolean(document.getElementById("den"));

// Everyone is on the stage, and nobody is behind the words.
function castFits() {
  const [stage] = boxes([cards]);
  const over = boxes(notes.children);
  const isOn = (one) => one.top > stage.top - 1 && one.left > stage.left - 1 && one.right < stage.right + 1;
  return boxes(cards.querySelectorAll("article")).every((one) => isOn(one) && !over.some((note) => overlap(one, note)));
}

// Sets a `--…-size` to about the largest that passes the test. Each try costs an old TV a layout.
function largest(name, least, most, passes) {
  const tryAt = (size) => {
    root.style.setProperty(`--${name}-size`, `${size}px`);
    return passes();
  };
  let [low, high] = [least, most];
  if (tryAt(high)) return true;
  while (high > low * 1.06) {
    const middle = Math.sqrt(low * high);
    if (tryAt(middle)) low = middle;
    else high = middle;
  }
  return tryAt(low);
}

const fitWords = () => largest("teller", isATv() ? CROWDED_PX : SMALLEST_PX, 1.3 * letter(), () => fits(teller));

function fitNames(notesAtMost, least) {
  root.style.removeProperty("--figure-size");
  const notesFit = largest("notes", least, Math.max(least, notesAtMost * letter()), () => fits(notes));
  return largest("cards", least, 1.1 * letter(), castFits) && notesFit;
}

function fitFigures() {
  const least = SHORTEST * parseFloat(getComputedStyle(cards).fontSize);
  const share = isAtHome() ? TALLEST_AT_HOME : root.matches(".with-a-giant") ? TALLEST_BY_A_GIANT : TALLEST;
  largest("figure", least, Math.max(least, innerHeight * share), castFits);
}

function arrange() {
  const sides = [...cards.children].map((side) => side.children.length);
  const count = sides[0] + sides[1];
  const isACrowd = count > ONE_ROW;
  const giants = isACrowd ? 0 : cards.querySelectorAll(".size-30").length;
  const needsTheWidth = Boolean(notes.querySelector(".deal, .recap"));
  root.classList.toggle("wide-notes", needsTheWidth);
  root.classList.toggle("at-home", isAtHome() && !needsTheWidth);
  root.classList.toggle("bedtime", Boolean(document.getElementById("goodnight")));
  root.classList.toggle("crowd", isACrowd);
  root.classList.toggle("with-a-giant", giants > 0 && !isAtHome() && !needsTheWidth);
  root.style.setProperty("--giants-room", `${(count > FEW ? 38 : 52) / (giants || 1)}vw`);
  root.style.setProperty("--sides", sides.map((side) => `${side}fr`).join(" "));
}

// Everything keeps its size until the cast or the room changes, so that the stage doesn't twitch.
function fit() {
  if (!isStyled()) return;
  const cast = () => [...cards.querySelectorAll("article")].map((one) => one.parentElement.id + one.className);
  const around = () => [innerWidth, innerHeight, cast(), isAtHome(), notes.textContent, cards.clientHeight].join();
  if (around() !== fitted || !castFits() || !fits(notes)) {
    root.dataset.cramped = false;
    root.classList.add("measuring");
    arrange();
    // What is over the stage gives way to a crowd.
    const namesFit = [1.25, 0.9, 0.6].some((most) => fitNames(most, SMALLEST_PX)) || (isATv() && fitNames(0.6, CROWDED_PX));
    fitFigures();
    // A phone with a crowd on it has to scroll after all.
    root.dataset.cramped = !(fitWords() && namesFit);
    root.classList.remove("measuring");
    fitted = around();
  }
  document.dispatchEvent(new Event("fitted"));
}

function fitAfresh() {
  fitted = "";
  fit();
}

// In the den no next move may come, so a gift gives the room back by itself.
function timeTheGift() {
  const gift = notes.querySelector(".gift");
  if (!gift || !isAtHome()) return;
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
