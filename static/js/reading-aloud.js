// A tap on the speaker reads the storybook's open page, and each page after it, until another tap stops it.

const root = document.documentElement;
const speaker = document.getElementById("read-aloud");
const plain = (part) => part.innerText.replace(/\s+/g, " ").trim();
const tell = (what) => document.dispatchEvent(new Event(what));

// What voice.js needs of a live screen. With no floor to ask for, it speaks at once.
tales.ask = async (_, options) => document.body.dataset.floor && fetch(document.body.dataset.floor, options);

const isOn = () => sessionStorage.getItem("reading aloud") === "true";

function setOn(on) {
  sessionStorage.setItem("reading aloud", on);
  speaker.setAttribute("aria-pressed", on);
}

function pointAt(title) {
  document.querySelector(".being-read")?.classList.remove("being-read");
  title?.parentNode.classList.add("being-read");
  title?.parentNode.scrollIntoView({ block: "nearest" });
}

// Each title lights up as it is said, so that a child can tell whose picture it is.
function readTitles(titles) {
  for (const title of titles) tales.say({ words: plain(title), begins: () => pointAt(title) });
}

function readPage() {
  const page = document.querySelector("main > .open");
  if (page.id === "contents") return readTitles(page.querySelectorAll(".tale [data-say]"));
  const parts = [...page.querySelectorAll("h1, h2, h3, p")].filter((part) => plain(part) && !part.querySelector("time"));
  // The small words over a title run on into it.
  const sentence = (part) => (part.matches(".kicker") ? plain(part) : plain(part).replace(/[\p{L}\d]$/u, "$&."));
  tales.say({ words: parts.map(sentence).join(" ") });
}

let hasBegun = false; // to read the open page

function readIfWanted() {
  if (hasBegun || !isOn() || !root.matches(".can-speak:not(.needs-tap)")) return;
  hasBegun = true;
  readPage();
}

// Returns whether there was anything to stop.
function stop() {
  hasBegun = false;
  pointAt(null);
  return tales.hush() || speaker.matches(".waiting");
}

speaker.addEventListener("click", () => setOn(!stop()));
// On the window, so that voice.js has first used the tap to wake the voice.
addEventListener("click", ({ target }) => {
  const tapped = target.closest(".speaker");
  if (tapped === speaker) readIfWanted();
  else if (tapped) {
    tales.hush();
    readTitles(tapped.parentNode.querySelectorAll("[data-say]"));
  }
});

document.addEventListener("opened", () => {
  stop();
  tell("painted");
  readIfWanted();
});
document.addEventListener("voiced", readIfWanted);
document.addEventListener("htmx:oobAfterSwap", () => {
  root.dataset.eyesUp = document.getElementById("quiet").open ? "1" : "0";
  tell("painted");
});
addEventListener("pageshow", () => {
  setOn(isOn());
  tell("heard");
});
