// A die's face can be typed: its digits move the focus to it, and Enter presses it.

const ONE_NUMBER_MS = 1500;
let typed = "";
let typedAt = -Infinity;

function facesInView() {
  const scope = document.querySelector("#panel[open]") ?? document;
  const pad = [...scope.querySelectorAll('[role="group"] .pad')].find((one) => one.firstElementChild.offsetParent);
  return [...(pad?.children ?? [])];
}

document.addEventListener("keydown", (event) => {
  const busy = event.target.matches("textarea, select, input:not([type=radio]):not([type=checkbox])");
  if (busy || event.defaultPrevented || !/^\d$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
  const faces = facesInView();
  const longer = (event.timeStamp - typedAt < ONE_NUMBER_MS ? typed : "") + event.key;
  const face = faces.find((one) => one.value === longer) ?? faces.find((one) => one.value === event.key);
  if (!face) return;
  [typed, typedAt] = [face.value, event.timeStamp];
  event.preventDefault();
  face.focus();
});
document.addEventListener("click", () => (typed = ""));

Object.assign(tales, { facesInView });
