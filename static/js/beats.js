// Tells what happened on the TV, a beat at a time. It hurries when play gets ahead of it.

const BEAT_MS = 1900;
const HURRIED_MS = 900;
const MOST_BEHIND = 3; // moves

const teller = document.getElementById("teller");
let waiting = []; // for each move, its beats
let known = null;
let newest = Infinity; // the last entry that was news. What the page opens with is not
let toldAt = -Infinity;
let timer = null;

const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

function tellNext() {
  waiting = waiting.filter((beats) => beats.length).slice(-MOST_BEHIND);
  clearTimeout(timer);
  if (!waiting.length) return;
  const isBehind = waiting.length > 1 || waiting[0].length > MOST_BEHIND;
  const left = toldAt + (isBehind ? HURRIED_MS : BEAT_MS) - performance.now();
  if (left > 0) return void (timer = setTimeout(tellNext, left));
  const beat = waiting[0].shift();
  const marks = [...beat.querySelectorAll(".mark")];
  for (const mark of marks) mark.remove();
  teller.replaceChildren(beat);
  // A move's last beat can give way as soon as there is another move.
  toldAt = performance.now() - (waiting[0].length ? 0 : BEAT_MS - HURRIED_MS);
  tell("beat", { actor: beat.dataset.actor, marks, isOld: beat.classList.contains("old") });
  tellNext();
}

function listen() {
  const latest = document.getElementById("latest");
  const [entry, isTakenBack] = [Number(latest.dataset.entry), Boolean(latest.dataset.takenBack)];
  const all = (selector) => [...latest.content.querySelectorAll(selector)];
  const news = [entry, ...all(".beat").map((beat) => beat.textContent)].join();
  if (news === known) return;
  const copies = (selector) => all(selector).map((one) => document.importNode(one, true));
  const [beats, isNew] = [copies(".beat"), entry > newest];
  if (!isNew || isTakenBack || !beats.length) {
    [waiting, toldAt] = [[], -Infinity];
    teller.replaceChildren();
    tell("beat", { marks: [] });
  }
  if (!isNew) for (const beat of beats) beat.classList.add("old");
  waiting.push(isNew ? beats : beats.slice(-1));
  tell("moments", isNew ? copies(".moment") : []);
  newest = entry - isTakenBack; // so Redo is news again
  known = news;
  tellNext();
}

document.addEventListener("painted", listen);
listen();
