// Sizes the TV's cards so that they all fit: nobody can scroll a TV.

const SHAPES = { tall: [10.5, 17.5], wide: [16.5, 8.3] }; // in em, as tv.css draws them
const SMALLEST_PX = 11;
const root = document.documentElement;
const cards = document.getElementById("cards");
let fitted = "";

// Measuring a bare page would also make all that the styles hide fade out in plain sight.
const isStyled = () => [...document.querySelectorAll("link[rel=stylesheet]")].every((link) => link.sheet);

// Tries both shapes in every number of columns, and keeps whichever shows the animals largest.
function fit() {
  const count = cards.children.length;
  const beside = [...document.querySelectorAll("#notes > *, #door > *")].map((part) => part.id);
  const around = [innerWidth, innerHeight, count, beside].join();
  if (around === fitted || !count || !isStyled()) return;
  fitted = around;
  root.dataset.cramped = false;
  const { clientWidth, clientHeight } = cards;
  let best = { em: 0 };
  for (const [shape, [width, height]] of Object.entries(SHAPES)) {
    for (let columns = 1; columns <= count; columns++) {
      const em = Math.min((clientWidth - 2) / columns / width, clientHeight / Math.ceil(count / columns) / height);
      const size = em * (shape === "tall" ? 1.3 : 1);
      if (em >= SMALLEST_PX && size > (best.size ?? 0)) best = { shape, em, size };
    }
  }
  // A phone with a crowd on it has to scroll after all.
  root.dataset.cramped = !best.em;
  root.dataset.shape = best.shape ?? "wide";
  root.style.setProperty("--card-em", `${best.em || 16}px`);
}

function fitAfresh() {
  fitted = "";
  fit();
}

// WebKit runs this before the styles are in, and an upgrade swaps them under any browser.
document.addEventListener("load", ({ target }) => target.matches("link") && fitAfresh(), true);
// A late font or a longer line changes the room too. An observer may not resize what it watches, so it waits a frame.
new ResizeObserver(() => requestAnimationFrame(fitAfresh)).observe(cards);
addEventListener("resize", fit);
document.addEventListener("painted", fit);
fit();
