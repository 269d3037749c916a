// The TV's soft sounds.

// Each tune is a few sine notes, in hertz.
const TUNES = {
  turn: [523, 659],
  bump: [196, 165],
  shimmer: [784, 988, 1175],
  hush: [330, 294, 262],
  cheer: [523, 659, 784, 1047],
};
const latest = () => document.getElementById("latest").dataset;
let played = Number(latest().entry);
let audio = null;

const isMuted = () => localStorage.getItem("muted") === "1";
// Until the first tap a browser holds sounds back, and would play them all at once later.
const isSilent = () => isMuted() || audio?.state !== "running";
const showMute = () => document.getElementById("mute").setAttribute("aria-pressed", isSilent());

function askForSound() {
  if (isMuted()) return;
  audio ??= Object.assign(new AudioContext(), { onstatechange: showMute });
  audio.resume();
}

function play(notes) {
  notes.forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.13;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.08, start + 0.02);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  });
}

document.addEventListener("painted", () => {
  const { entry, cue } = latest();
  if (Number(entry) > played && cue && !isSilent()) play(TUNES[cue]);
  // A restored game uses its numbers again.
  played = Math.min(Math.max(played, Number(entry)), document.getElementById("game").dataset.version);
  showMute();
});
document.addEventListener("click", ({ target }) => {
  // Go by what the button showed, because this very tap may be what unlocks the sound.
  const button = target.closest("#mute");
  if (button) localStorage.setItem("muted", button.getAttribute("aria-pressed") === "true" ? "" : "1");
  askForSound();
  showMute();
});
askForSound();
showMute();
