// Lets a title card, a shout or The End fill the TV, each for a moment. Any later news ends them.

const SHOUT_MS = 2600;
const CARD_MS = 4500;
const BEFORE_A_SHOUT_MS = 1500; // for the words that lead up to it

const curtain = document.getElementById("curtain");
let timer = null;

function show([moment, ...later]) {
  curtain.replaceChildren();
  if (!moment) return;
  const isAShout = moment.matches(".shout");
  timer = setTimeout(() => {
    curtain.replaceChildren(moment);
    timer = setTimeout(() => show(later), isAShout ? SHOUT_MS : CARD_MS);
  }, isAShout ? BEFORE_A_SHOUT_MS : 0);
}

document.addEventListener("moments", ({ detail }) => {
  clearTimeout(timer);
  show(detail);
});
