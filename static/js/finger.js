// When a tap puts another deed under the same finger, that one waits until the result has been seen.

const SEEN_MS = document.body.matches(".child") ? 2500 : 1500;
// These are meant to be tapped one after another, as is any button that stays, such as Next turn and Undo.
const IN_A_ROW = [".child .pad button", "[name=auto]", "[hx-post*='do=fill_track']"];
let finger = null; // the last tap: its control, its spot, and until when it holds that spot
let waiting = null;
let hasChanged = false;

const isHeld = () => performance.now() < finger?.until;

function newDeedUnder({ control, x, y, kinds }) {
  const button = document.elementFromPoint(x, y)?.closest("button");
  const isDeed = button?.matches("[hx-post], form[hx-post] button:not([type=button])");
  return isDeed && button !== control && !kinds.some((kind) => button.matches(kind)) ? button : null;
}

function look() {
  const button = !isHeld() ? null : hasChanged ? newDeedUnder(finger) : waiting;
  if (button !== waiting) waiting?.removeAttribute("aria-disabled");
  if (button && hasChanged) button.setAttribute("aria-disabled", "true");
  [waiting, hasChanged] = [button, false];
  if (isHeld()) requestAnimationFrame(look);
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("button, a, label, summary");
  look();
  if (control && control === waiting) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (control && event.detail) {
    const kinds = IN_A_ROW.filter((kind) => control.matches(kind));
    const until = control === finger?.control ? finger.until : 0;
    finger = { control, x: event.clientX, y: event.clientY, kinds, until };
  }
}, true);
document.addEventListener("keydown", () => (finger = null), true);

document.addEventListener("htmx:beforeRequest", ({ detail: { elt, xhr } }) => {
  const control = finger?.control;
  if (!elt.contains(control) || !elt.matches("[hx-post], #retry")) return;
  finger.until = Infinity;
  xhr.addEventListener("loadend", () => finger?.control === control && (finger.until = performance.now() + SEEN_MS));
  look();
});

// Once at once, and again when the screen has scrolled to what is new.
function changed() {
  hasChanged = true;
  requestAnimationFrame(() => (hasChanged = true));
}
for (const moment of ["painted", "turned", "panel", "close"]) document.addEventListener(moment, changed, true);
