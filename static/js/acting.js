// Acts a beat out: whoever acts steps forward, and whoever it lands on reacts.
// Animations leave no trace in #game, which stays as the server drew it.

const STEP = { transform: "translateY(2%) scale(1.16)" };
const GIANTS_STEP = { transform: "scale(1.04)" };
// `way` is 1 towards the foes' side, and -1 towards the heroes'.
const MOTIONS = {
  hit: (way) => [`translateX(${-16 * way}%) rotate(${-14 * way}deg)`, `rotate(${5 * way}deg)`],
  missed: (way) => [`translate(${-20 * way}%, -22%) rotate(${-10 * way}deg)`, `translateX(${-12 * way}%)`],
  healed: () => ["scale(.94, 1.12)", "scale(1.05, .96)"],
  befriended: () => ["rotate(-9deg) scale(1.06)", "rotate(9deg) scale(1.06)", "rotate(-5deg)"],
  frightened: () => [-5, 5, -5, 5, -3].map((across) => `translateX(${across}%) scale(.92)`),
  cheering: () => ["translateY(-24%)", "scale(1.06, .92)", "translateY(-18%)"],
  puzzled: () => ["rotate(-11deg)", "rotate(-11deg)"],
  bewitched: () => ["scale(1.14, .86)", "scale(.88, 1.12)", "scale(1.06, .95)"],
  arriving: () => ["scale(.3)", "scale(1.12)"],
  lunging: (way) => [`translateX(${22 * way}%) rotate(${7 * way}deg)`],
};
const MOTION_MS = 750;
const STEP_MS = 300;

const overHeads = document.getElementById("marks");
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");
let forward = null; // the animation that holds someone a step forward

const isCalm = () => prefersStillness.matches || document.documentElement.dataset.calm === "1";
const figure = (key) => document.getElementById(`card-${key}`);
const figures = (key) => (key === "heroes" ? [...document.querySelectorAll(".figure.hero")] : [figure(key)]);

function move(one, motion) {
  const poses = ["none", ...MOTIONS[motion](one.closest("#foes") ? -1 : 1), "none"];
  one.querySelector(".portrait").animate({ transform: poses, easing: "ease-in-out" }, MOTION_MS);
}

function stepForward(actor, isStill) {
  const body = actor?.querySelector(".body");
  if (body === forward?.effect.target) return;
  forward?.cancel();
  const step = actor?.matches(".with-a-giant .size-30") ? GIANTS_STEP : STEP;
  forward = body?.animate(step, { duration: isStill ? 0 : STEP_MS, easing: "ease-out", fill: "forwards" });
}

function placeMarks() {
  for (const mark of overHeads.children) {
    const box = mark.bearer.querySelector(".face").getBoundingClientRect();
    mark.hidden = !box.width;
    Object.assign(mark.style, { left: `${box.x + box.width / 2}px`, top: `${box.y}px` });
  }
}

function act({ actor, marks, isOld }) {
  const [doer, isStill] = [figure(actor), isOld || isCalm()];
  stepForward(doer, isStill);
  overHeads.replaceChildren();
  for (const mark of marks) {
    const { reaction } = mark.dataset;
    for (const bearer of figures(mark.dataset.on).filter(Boolean)) {
      mark.classList.toggle("old", isOld);
      overHeads.append(Object.assign(mark.cloneNode(true), { bearer }));
      if (isStill || !reaction) continue;
      move(bearer, reaction);
      if (doer && doer !== bearer) move(doer, "lunging");
    }
  }
  placeMarks();
}

document.addEventListener("beat", ({ detail }) => act(detail));
document.addEventListener("fitted", placeMarks);
