// A hero's sheet, kept in this browser as the steps that drew it. Undo draws it again without the last.
// A step is {tool, colour, points}, where the tool is "crayon", "eraser", "fill" or "fresh".

const WIDTHS = { crayon: 26, eraser: 70 };
const EARLIER_SHEETS = 3; // that undo can bring back
const SHORTCUTS = 5;
const canvas = document.getElementById("sheet");
const pen = canvas.getContext("2d", { willReadFrequently: true });
const place = `pad ${location.pathname} ${document.getElementById("owner").value}`;
let steps = [];
let shortcuts = []; // filling is slow, so these are the pixels after the latest fills

const pixels = () => pen.getImageData(0, 0, canvas.width, canvas.height);
const wipe = () => pen.clearRect(0, 0, canvas.width, canvas.height);
const between = (one, other) => one.map((value, axis) => (value + other[axis]) / 2);

// A line is drawn piece by piece both under the finger and afterwards, so the same steps make the same picture.
function drawPiece({ tool, colour, points }, index) {
  const [before, corner, after] = [2, 1, 0].map((back) => points[Math.max(0, index - back)]);
  const globalCompositeOperation = tool === "eraser" ? "destination-out" : "source-over";
  Object.assign(pen, { globalCompositeOperation, strokeStyle: colour, fillStyle: colour, lineWidth: WIDTHS[tool], lineCap: "round" });
  pen.beginPath();
  if (index === 0) {
    pen.arc(...after, WIDTHS[tool] / 2, 0, 2 * Math.PI);
    pen.fill();
  } else {
    pen.moveTo(...between(before, corner));
    pen.quadraticCurveTo(...corner, ...between(corner, after));
    pen.stroke();
  }
}

function draw(step) {
  if (step.tool === "fresh") return wipe();
  if (step.tool !== "fill") return step.points.forEach((_, index) => drawPiece(step, index));
  const image = pixels();
  tales.fill(image, step.points[0], step.colour);
  pen.putImageData(image, 0, 0);
  shortcuts = [...shortcuts, { step, image }].slice(-SHORTCUTS);
}

function drawAgain() {
  const shortcutTo = (step) => shortcuts.find((one) => one.step === step);
  const from = steps.map((step) => step.tool === "fresh" || Boolean(shortcutTo(step))).lastIndexOf(true);
  const shortcut = shortcutTo(steps[from]);
  if (shortcut) pen.putImageData(shortcut.image, 0, 0);
  else wipe();
  steps.slice(from + 1).forEach(draw);
}

function load() {
  steps = JSON.parse(localStorage.getItem(place)) ?? [];
  drawAgain();
}

function save() {
  document.dispatchEvent(new Event("drawn"));
  localStorage.setItem(place, JSON.stringify(steps));
}

function begin(step) {
  steps.push(step);
  draw(step);
}

function extend(step, point) {
  drawPiece(step, step.points.push(point) - 1);
}

function undo() {
  if (!steps.pop()) return;
  drawAgain();
  save();
}

const isEmpty = () => !new Uint32Array(pixels().data.buffer).some(Boolean);

function fresh() {
  if (isEmpty()) return;
  const starts = steps.flatMap((step, index) => (step.tool === "fresh" ? [index + 1] : []));
  steps = steps.slice(starts.at(-EARLIER_SHEETS) ?? 0);
  begin({ tool: "fresh" });
  save();
}

load();
// The same pad, in another tab.
addEventListener("storage", ({ key }) => key === place && load());

tales.sheet = { place, begin, extend, save, undo, fresh, isEmpty };
