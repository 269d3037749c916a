// Every page: what its scripts share, and a bouncing finger counts once.

window.tales = {
  // From the cookie, because signing in again in another tab changes it.
  csrfToken: () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "",
};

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
  }
}, true);

document.addEventListener("keydown", (event) => {
  last = null; // no finger bounces across a key press
  if (event.repeat && event.key === "Enter" && !event.target.matches("textarea")) event.preventDefault();
}, true);
