// Speaks in a plain voice that lives on the device, and only while no other tablet at the table is speaking.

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

// The server gives the floor to one tablet at a time, and for one `shared` line only once.

const [YOURS, TAKEN] = [200, 409];
const [LETTERS_A_SECOND, ASK_AGAIN_MS, LISTEN_MS] = [8, 300, 100];
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
let lines = []; // each is {words, shared, stands, begins}, and the first is being said or is next
let isWorking = false;
let isUttering = false;

async function askFor(floor) {
  const headers = { "X-CSRFToken": tales.csrfToken() };
  const sent = tales.ask("floor/", { method: "POST", headers, body: new URLSearchParams(floor), keepalive: true });
  // With the server out of reach, no tablet is being asked anything.
  return (await Promise.race([sent.catch(() => null), sleep(2000)]))?.status ?? YOURS;
}

const isWanted = (line) => lines.includes(line) && root.dataset.eyesUp !== "1" && chooseVoice();

async function utter(line, seconds) {
  const [voice, until] = [chooseVoice(), Date.now() + seconds * 1000];
  const onerror = ({ error }) => error === "not-allowed" && root.classList.add("needs-tap");
  speech.speak(Object.assign(new SpeechSynthesisUtterance(line.words), { voice, lang: voice.lang, rate: 0.9, onerror }));
  isUttering = true;
  line.begins?.();
  // Other children may still be listening to a shared line.
  const goesOn = () => isWanted(line) && (line.shared || line.stands()) && Date.now() < until;
  do await sleep(LISTEN_MS);
  while ((speech.speaking || speech.pending) && goesOn());
  isUttering = false;
  speech.cancel();
}

async function work() {
  isWorking = true;
  for (let line; (line = lines[0]); ) {
    const seconds = 3 + Math.ceil(line.words.length / LETTERS_A_SECOND);
    const answer = isWanted(line) && line.stands() && (await askFor({ seconds, shared: line.shared ?? "" }));
    for (const speaker of document.querySelectorAll(".speaker")) speaker.classList.toggle("waiting", answer === TAKEN);
    if (answer === TAKEN) {
      await sleep(ASK_AGAIN_MS);
      continue;
    }
    if (answer === YOURS) {
      if (isWanted(line)) await utter(line, seconds);
      await askFor({ seconds: 0 });
    }
    lines = lines.filter((other) => other !== line);
  }
  isWorking = false;
}

function say(line) {
  lines.push({ stands: () => true, ...line });
  if (!isWorking) work();
}

// Returns whether there was anything to stop.
function hush() {
  const wasSpeaking = isUttering && speech.speaking;
  lines = [];
  speech?.cancel();
  return wasSpeaking;
}

function offerVoice() {
  if (root.classList.toggle("can-speak", Boolean(chooseVoice()))) document.dispatchEvent(new Event("voiced"));
}

document.addEventListener("painted", () => {
  if (root.dataset.eyesUp === "1") hush();
  // Safari 15 does not say when its voices have loaded.
  if (!root.classList.contains("can-speak")) offerVoice();
});
addEventListener("pagehide", () => hush() && askFor({ seconds: 0 }));

// Browsers are silent until a tap. Most remember the one that led here, but Safari, which alone has gestures, doesn't.
const [visit] = performance.getEntriesByType("navigation");
const cameByTap = visit?.type === "navigate" && document.referrer.startsWith(location.origin);
root.classList.toggle("needs-tap", Boolean(window.GestureEvent) || !cameByTap);
// On the window, so that a tap on the speaker has been dealt with first.
addEventListener("click", () => {
  if (!speech || !root.matches(".needs-tap")) return;
  root.classList.remove("needs-tap");
  // Safari also wants the page to speak during the tap itself.
  if (window.GestureEvent) {
    speech.speak(new SpeechSynthesisUtterance(""));
    speech.cancel();
  }
  offerVoice();
});

if (speech) speech.onvoiceschanged = offerVoice;
// Listing the voices is slow the first time, so the screen comes first.
document.addEventListener("heard", offerVoice, { once: true });

Object.assign(tales, { say, hush });
