// Reads a child's screen aloud, in a plain voice that lives on the device.

const root = document.documentElement;
const speech = window.speechSynthesis;
// Apple's joke and robot voices. Safari translates their names, but not their addresses.
const NOVELTIES = new Set(`albert badnews bahh bells boing bubbles cellos deranged eddy flo fred goodnews grandma
  grandpa hysterical jester junior kathy organ pipeorgan princess ralph reed rocko sandy shelley superstar trinoids
  whisper wobble zarvox`.split(/\s+/));

const tagOf = (language) => language.toLowerCase().replaceAll("_", "-"); // Android writes en_GB
const languageOf = (language) => tagOf(language).split("-")[0];

function isPlain({ name, voiceURI = "" }) {
  const names = [name.split("(")[0], voiceURI.split(".").at(-1)];
  const isNovelty = names.some((one) => NOVELTIES.has(one.toLowerCase().replaceAll(" ", "")));
  return !isNovelty && !name.includes("+"); // eSpeak's are "English+Croak" and the like
}

function chooseVoice() {
  // A voice that is not local would send the words out of the house.
  const voices = (speech?.getVoices() ?? []).filter(
    (voice) => voice.localService && languageOf(voice.lang) === languageOf(root.lang) && isPlain(voice),
  );
  const inAccent = (accent) => voices.filter((voice) => tagOf(voice.lang) === tagOf(accent));
  const best = [...navigator.languages, root.lang].map(inAccent).find((some) => some.length) ?? voices;
  // Safari marks every voice as the default, so this only settles a tie.
  return best.find((voice) => voice.default) ?? best[0];
}

function wordsOnScreen() {
  const scope = document.querySelector("#panel[open]") ?? document.body;
  const parts = [...scope.querySelectorAll("[data-say], .offer, #notice-words")].filter((part) => part.offsetParent);
  const lines = parts.map((part) => part.dataset.say || part.innerText.replace(/\s+/g, " ").trim());
  return lines.map((line) => line.replace(/([^.!?])$/, "$1.")).join(" ");
}

function readAloud() {
  const voice = chooseVoice();
  const wasSpeaking = speech.speaking;
  speech.cancel();
  if (wasSpeaking || !voice) return;
  speech.speak(Object.assign(new SpeechSynthesisUtterance(wordsOnScreen()), { voice, lang: voice.lang, rate: 0.9 }));
}

const offerVoice = () => root.classList.toggle("can-speak", Boolean(chooseVoice()));

document.addEventListener("click", ({ target }) => target.closest(".speaker") && readAloud());
document.addEventListener("painted", () => {
  if (root.dataset.eyesUp === "1") speech?.cancel();
  // Safari 15 does not say when its voices have loaded.
  if (!root.classList.contains("can-speak")) offerVoice();
});
if (speech) speech.onvoiceschanged = offerVoice;
offerVoice();
