// Fingers on the pad. The one that moves draws, so a palm or a second finger may rest on the sheet.

const PALM_PX = 100;
const MOVED_PX = 6;
const TAP_MS = 800;
const BOUNCE_MS = 450;
const RESTING_MS = 300;
const STEP = 3; // the least between two points of a line, in the sheet's pixels
const { sheet } = tales;
const [canvas, box, tools, crayons] = ["sheet", "box", "tools", "crayons"].map((id) => document.getElementById(id));
const touches = new Map(); // by pointer: where and when it came down, and whether lifting it would be a tap
let [tool, colour] = ["crayon", crayons.firstElementChild.value];
let line = null; // the step being drawn, its pointer, and when that last moved
let clickedAt = -Infinity;

function pick(button) {
  if (tools.contains(button)) tool = button.value;
  else [tool, colour] = [tool === "eraser" ? "crayon" : tool, button.value];
  const inHand = tool === "eraser" ? [tool] : [tool, colour];
  for (const one of box.querySelectorAll("button")) one.setAttribute("aria-pressed", inHand.includes(one.value));
  box.classList.toggle("filling", tool === "fill");
  document.getElementById("pad").style.setProperty("--crayon", colour);
}

function pointOf({ clientX, clientY }) {
  const { left, top, width } = canvas.getBoundingClientRect();
  return [clientX - left, clientY - top].map((along) => Math.round((along * canvas.width) / width));
}

function begin(pointer, touch) {
  finish();
  line = { step: { tool, colour, points: [pointOf(touch.down)] }, pointer };
  for (const other of touches.values()) other.isTap = false;
  sheet.begin(line.step);
}

function finish() {
  if (!line) return;
  const { step } = line;
  line = null;
  if (step.tool !== "fill") sheet.extend(step, step.points.at(-1));
  sheet.save();
}

function follow(event) {
  const [point, last] = [pointOf(event), line.step.points.at(-1)];
  if (Math.hypot(point[0] - last[0], point[1] - last[1]) < STEP) return;
  if (line.step.tool !== "fill") sheet.extend(line.step, point);
  line.movedAt = event.timeStamp;
}

const isPalm = ({ width, height }) => Math.max(width, height) > PALM_PX;

// The question of what it is lies over the sheet, where a finger that bounces would leave a dot.
document.getElementById("what").addEventListener("click", ({ timeStamp }) => (clickedAt = timeStamp));

addEventListener("pointerdown", (event) => {
  const isTap = !line && event.timeStamp - clickedAt > BOUNCE_MS;
  if (event.button === 0 && !isPalm(event)) touches.set(event.pointerId, { down: event, isTap });
});

addEventListener("pointermove", (event) => {
  const touch = touches.get(event.pointerId);
  if (touch?.down.target !== canvas) return;
  if (line?.pointer === event.pointerId) return follow(event);
  if (isPalm(event)) return touches.delete(event.pointerId);
  if (Math.hypot(event.clientX - touch.down.clientX, event.clientY - touch.down.clientY) < MOVED_PX) return;
  // While another finger is drawing, this one only slides along.
  if (event.timeStamp - line?.movedAt < RESTING_MS) touch.down = event;
  else {
    begin(event.pointerId, touch);
    follow(event);
  }
});

function lift(event) {
  const touch = touches.get(event.pointerId);
  touches.delete(event.pointerId);
  if (line?.pointer === event.pointerId) return finish();
  const isBrief = event.pointerType !== "touch" || event.timeStamp - touch?.down.timeStamp < TAP_MS;
  if (!(touch?.isTap && isBrief && event.type === "pointerup")) return;
  // A browser makes no click of a tap while a palm is down.
  const button = touch.down.target.closest("#box button");
  if (button) pick(button);
  if (touch.down.target !== canvas) return;
  begin(event.pointerId, touch);
  finish();
}
for (const end of ["pointerup", "pointercancel"]) addEventListener(end, lift);

function letGo() {
  touches.clear();
  finish();
}
for (const moment of ["resize", "pagehide", "blur"]) addEventListener(moment, letGo);
document.addEventListener("painted", letGo); // Eyes up

box.addEventListener("click", ({ target }) => target.closest("button") && pick(target.closest("button")));
for (const deed of ["undo", "fresh"]) {
  document.getElementById(deed).addEventListener("click", () => {
    letGo();
    sheet[deed]();
  });
}
pick(tools.firstElementChild);
