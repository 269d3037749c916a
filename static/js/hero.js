// A child's device: its tabs, keeping a new question in view, and Eyes up.

const RESULT_MS = 2500;
const root = document.documentElement;
const quiet = document.getElementById("quiet");
const panel = document.getElementById("panel");
const stage = document.getElementById("stage");
const said = document.getElementById("said");
let called = "";
let chosen = "";
let turning = null; // the timer, while a result is shown before the device turns
let asked = "";
let told = "";
let grown = "";

const tabs = () => [...document.querySelectorAll("#tabs button")];
// Any change counts: a turn may end while the same roll is still waiting.
const calls = () => tabs().map((tab) => tab.dataset.call).join();
function calling() {
  const rolling = tabs().filter((tab) => tab.dataset.roll);
  const isNew = (tab) => !called.includes(tab.dataset.roll);
  // Nobody loses the tablet in the middle of a roll.
  const busy = rolling.find((tab) => tab.value === chosen && !isNew(tab));
  // Then whoever is up, and then gifts, one hero's after another's.
  const others = ["[aria-current]", `[value="${chosen}"]`, "*"].flatMap((kind) => tabs().filter((tab) => tab.matches(kind)));
  return busy ?? rolling.find(isNew) ?? rolling[0] ?? others.find((tab) => tab.dataset.call);
}
const hasResult = () => document.querySelector(`.said[data-hero="${chosen}"].result, [data-hero="${chosen}"] .grew`);

function choose(hero) {
  clearTimeout(turning);
  [chosen, turning] = [hero, null];
  stage.classList.remove("turning");
  for (const tab of tabs()) tab.setAttribute("aria-selected", tab.value === chosen);
  for (const part of document.querySelectorAll("[data-hero]")) part.hidden = part.dataset.hero !== chosen;
  root.classList.toggle("in-pictures", Boolean(document.querySelector(".me[data-pictures]:not([hidden])")));
  showQuestion();
  document.dispatchEvent(new Event("turned"));
}

function answerCall() {
  const tab = calling();
  called = calls();
  choose(tab?.value ?? chosen);
}

function showTab() {
  // A hero who has just been picked on the join page comes first.
  const picked = tabs().find((tab) => tab.value === sessionStorage.getItem("picked"));
  if (picked) {
    sessionStorage.removeItem("picked");
    called = calls();
    return choose(picked.value);
  }
  const waiting = turning;
  const tab = calling();
  const isNew = tab && calls() !== called && !panel.open;
  if (isNew && (tab.value === chosen || !hasResult())) return answerCall();
  turning = null;
  choose(tabs().some((one) => one.value === chosen) ? chosen : (tabs()[0]?.value ?? ""));
  if (!isNew) return clearTimeout(waiting);
  // Whoever rolled sees how it went first, and a second tap meanwhile lands on nothing.
  stage.classList.add("turning");
  turning = waiting ?? setTimeout(answerCall, RESULT_MS);
}

// On a small screen, how a roll went would otherwise be above the fold, and a new roll or hand below it.
function showQuestion() {
  const result = document.querySelector(".said.result:not([hidden])");
  const isNews = result && result.dataset.entry !== told;
  if (isNews) requestAnimationFrame(() => result.scrollIntoView({ block: "nearest" }));
  told = result?.dataset.entry;
  const gift = document.querySelector(".me:not([hidden]) .grew");
  const isAsked = document.querySelector(":is(.roll, .banner.mine):not([hidden])");
  if (gift && gift.id !== grown && !isAsked) requestAnimationFrame(() => scrollTo(0, 0));
  grown = gift?.id;
  const question = stage.querySelector(":scope > :not([hidden], .describe, .resting)");
  const isMyTurn = document.querySelector(".banner.mine:not([hidden])");
  const now = question && (question.matches(".roll, .choose") || isMyTurn) ? question.id : "";
  if (now && now !== asked) requestAnimationFrame(() => question.scrollIntoView({ block: "nearest" }));
  // Long words keep their room afterwards, or the question would move up under a finger.
  const { style } = document.body;
  if (isNews || now !== asked) style.removeProperty("--said-height");
  if (now) requestAnimationFrame(() => style.setProperty("--said-height", `${said.offsetHeight}px`));
  asked = now;
}

// Above any open panel, so that what was being typed is still there afterwards.
function showQuiet() {
  const wanted = root.dataset.eyesUp === "1";
  if (wanted === quiet.open) return;
  if (wanted) quiet.showModal();
  else quiet.close();
  (wanted ? quiet : panel.open ? panel : document.body).append(document.getElementById("notices"));
}

document.addEventListener("click", ({ target }) => {
  const tab = target.closest("#tabs button");
  if (!tab) return;
  called = calls();
  choose(tab.value);
});
for (const update of [showTab, showQuiet]) {
  document.addEventListener("painted", update);
  update();
}
// With no hero left, the server sends this device back to choose one.
document.addEventListener("painted", () => document.querySelector("[data-choose]") && tales.catchUp(location.pathname));
panel.addEventListener("close", showTab);
quiet.addEventListener("cancel", (event) => event.preventDefault());
quiet.addEventListener("close", showQuiet);
