// Every page: a bouncing finger counts once, and two small helpers for forms.

// A second tap on the same spot belongs to the first, whatever has appeared there since.
const ONE_TAP_MS = 450;
const SAME_SPOT_PX = 12;
// A bounce can land on the next page, too.
let last = JSON.parse(sessionStorage.getItem("tap"));
addEventListener("pagehide", () => sessionStorage.setItem("tap", JSON.stringify(last && { ...last, control: true })));

document.addEventListener("click", (event) => {
  const control = event.target.closest("button, a, label, summary");
  // A label passes its click on to its input, and that is no second tap.
  if (event.target.matches("input") && control === last?.control) return;
  const at = performance.timeOrigin + event.timeStamp;
  const tap = { control, x: event.clientX, y: event.clientY, at, pointed: event.detail > 0 };
  const near = last?.pointed && tap.pointed && Math.hypot(tap.x - last.x, tap.y - last.y) < SAME_SPOT_PX;
  const again = last?.control && (near || control === last.control);
  // Timed from the tap that counted, so that steady tapping keeps working.
  if (again && Math.abs(at - last.at) < ONE_TAP_MS) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = tap;
    if (control?.name === "hero") sessionStorage.setItem("picked", control.value);
    if (control?.matches("[data-print]")) print();
  }
}, true);

document.addEventListener("keydown", (event) => {
  last = null; // no finger bounces across a key press
  if (event.repeat && event.key === "Enter" && !event.target.matches("textarea")) event.preventDefault();
}, true);

// Say so at once, not after the upload.
document.addEventListener("change", ({ target }) => {
  if (target.dataset.most) {
    target.setCustomValidity(target.files[0]?.size > target.dataset.most ? target.dataset.tooBig : "");
    target.reportValidity();
  }
});

// A long form comes back at its top, and its problem may be far below.
const problem = document.querySelector("main .problem");
const showProblem = () => problem?.scrollIntoView({ block: "center" });
showProblem();
addEventListener("load", showProblem);

// The server does not know the family's time zone.
for (const time of document.querySelectorAll("time[data-day]")) {
  time.textContent = new Date(time.dateTime).toLocaleDateString(document.documentElement.lang, { dateStyle: "full" });
}
