// The drawing pad's page: what voice.js has from a live screen, and Eyes up.

const root = document.documentElement;
const heroScreen = new URL("..", location.href);
const tell = (moment) => document.dispatchEvent(new Event(moment));

async function ask(address, options, patience = htmx.config.timeout) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), patience);
  const response = await fetch(new URL(address, heroScreen), { redirect: "error", signal: giveUp.signal, ...options });
  if (!response.headers.has("Tales-And-Tails")) throw new Error("Not the game's answer");
  return response;
}

document.addEventListener("htmx:oobAfterSwap", () => {
  const isQuiet = document.getElementById("quiet").open;
  root.dataset.eyesUp = isQuiet ? "1" : "0";
  if (isQuiet) document.getElementById("what").close();
  tell("painted");
});
addEventListener("load", () => tell("heard"));
// Safari pinches whatever the styles say, and a resting finger would bring up a menu.
for (const gesture of ["gesturestart", "contextmenu"]) addEventListener(gesture, (event) => event.preventDefault());

tales.ask = ask;
