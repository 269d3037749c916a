// Tells what happened on the TV, a beat at a time. It hurries when play gets ahead of it.

const BEAT_MS = 1900;
const HURRIED_MS = 900;
const MOST_BEHIND = 3; // moves

const teller = document.getElementById("teller");
let waiting = []; // for each move, its beats
let known = null;
let toldAt = -Infinity;
let timer = null;

function tellNext() {
  waiting = waiting.filter((beats) => beats.length).slice(-MOST_BEHIND);
  clearTimeout(timer);
  if (!waiting.length) return;
  const isBehind = waiting.length > 1 || waiting[0].length > MOST_BEHIND;
  const left = toldAt + (isBehind ? HURRIED_MS : BEAT_MS) - performance.now();
  if (left > 0) return void (timer = setTimeout(tellNext, left));
  teller.replaceChildren(waiting[0].shift());
  // A move's last beat can give way as soon as there is another move.
  toldAt = performance.now() - (waiting[0].length ? 0 : BEAT_MS - HURRIED_MS);
  document.dispatchEvent(new Event("beat"));
  tellNext();
}

function listen() {
  const latest = document.getElementById("latest");
  const news = `${latest.dataset.entry} ${latest.innerHTML}`;
  if (news === known) return;
  const beats = [...latest.content.cloneNode(true).children];
  const isOver = known === null || !beats.length || latest.dataset.takenBack;
  if (isOver) {
    [waiting, toldAt] = [[], -Infinity];
    teller.replaceChildren();
  }
  waiting.push(known === null ? beats.slice(-1) : beats);
  known = news;
  tellNext();
}

document.addEventListener("painted", listen);
listen();
