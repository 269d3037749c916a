// A child's device: its tabs, and Eyes up.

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
  // A hero who has just been picked on the join page comes first.
  const picked = tabs.find((tab) => tab.value === sessionStorage.getItem("picked"));
  if (picked) {
    chosen = picked.value;
    sessionStorage.removeItem("picked");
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
}

document.addEventListener("click", ({ target }) => {
  const tab = target.closest("#tabs button");
  if (tab) {
    chosen = tab.value;
    showTab();
  }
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
