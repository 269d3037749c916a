// A child's device: its tabs, Eyes up, and reading aloud.

const root = document.documentElement;
const quiet = document.getElementById("quiet");
const panel = document.getElementById("panel");
const called = new Set();
let chosen = "";

function showTab() {
  const tabs = [...document.querySelectorAll("#tabs button")];
  const calling = tabs.find((tab) => tab.dataset.roll) ?? tabs.find((tab) => tab.dataset.call);
  if (calling && !called.has(calling.dataset.call) && !panel.open) {
    called.clear();
    called.add(calling.dataset.call);
    chosen = calling.value;
  }
  if (!tabs.some((tab) => tab.value === chosen)) chosen = tabs[0]?.value ?? "";
  for (const tab of tabs) tab.setAttribute("aria-selected", tab.value === chosen);
  for (const part of document.querySelectorAll("[data-hero]")) part.hidden = part.dataset.hero !== chosen;
}

// Above any open panel, so that what was being typed is still there afterwards.
function showQuiet() {
  const wanted = root.dataset.eyesUp === "1";
  if (wanted === quiet.open) return;
  if (wanted) quiet.showModal();
  else quiet.close();
  (wanted ? quiet : panel.open ? panel : document.body).append(document.getElementById("notices"));
  window.speechSynthesis?.cancel();
}

// Other voices would send the words out of the house.
function localVoice() {
  const voices = window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
  const english = voices.filter((voice) => voice.lang.startsWith("en"));
  return english.find((voice) => voice.default) ?? english[0] ?? voices[0];
}

function readAloud() {
  const voice = localVoice();
  const wasSpeaking = speechSynthesis.speaking;
  speechSynthesis.cancel();
  if (wasSpeaking || !voice) return;
  const scope = panel.open ? panel : document.body;
  const parts = [...scope.querySelectorAll("[data-say], .offer, #notice-words")].filter((part) => part.offsetParent);
  const words = parts.map((part) => part.dataset.say || part.innerText.replace(/\s+/g, " ").trim());
  const speech = new SpeechSynthesisUtterance(words.map((line) => line.replace(/([^.!?])$/, "$1.")).join(" "));
  speechSynthesis.speak(Object.assign(speech, { voice, lang: voice.lang, rate: 0.9 }));
}

const offerVoice = () => root.classList.toggle("can-speak", Boolean(localVoice()));

document.addEventListener("click", ({ target }) => {
  const tab = target.closest("#tabs button");
  if (tab) {
    chosen = tab.value;
    showTab();
  } else if (target.closest(".speaker")) readAloud();
});
for (const update of [showTab, showQuiet]) {
  document.addEventListener("painted", update);
  update();
}
// With no hero left, the server sends this device back to choose one.
document.addEventListener("painted", () => document.querySelector("[data-choose]") && tales.catchUp());
panel.addEventListener("close", showTab);
quiet.addEventListener("cancel", (event) => event.preventDefault());
quiet.addEventListener("close", showQuiet);
if (window.speechSynthesis) speechSynthesis.onvoiceschanged = offerVoice;
offerVoice();
