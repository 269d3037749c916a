// The paint bucket.

const ALIKE = 40; // of 255: less than any two crayons differ by

// Colours the patch around a point. `colour` is "#rrggbb".
function fill({ data, width, height }, [x, y], colour) {
  const paint = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  const start = Math.min(Math.max(y, 0), height - 1) * width + Math.min(Math.max(x, 0), width - 1);
  const [red, green, blue, alpha] = data.slice(start * 4, start * 4 + 4);
  const isNear = (at, value) => Math.abs(data[at] - value) < ALIKE;
  const isInPatch = (at) =>
    isNear(at + 3, alpha) && (alpha < ALIKE || (isNear(at, red) && isNear(at + 1, green) && isNear(at + 2, blue)));

  const seen = new Uint8Array(width * height);
  const waiting = [];
  function reach(pixel) {
    if (seen[pixel]) return;
    seen[pixel] = 1;
    const at = pixel * 4;
    const isInside = isInPatch(at);
    // Paint goes under a line's soft edge, or a pale seam would be left there.
    const kept = isInside ? 0 : data[at + 3] / 255;
    for (let part = 0; part < 3; part++) data[at + part] = data[at + part] * kept + paint[part] * (1 - kept);
    if (isInside || data[at + 3]) data[at + 3] = 255;
    if (isInside) waiting.push(pixel);
  }

  reach(start);
  while (waiting.length) {
    const pixel = waiting.pop();
    if (pixel % width > 0) reach(pixel - 1);
    if (pixel % width < width - 1) reach(pixel + 1);
    if (pixel >= width) reach(pixel - width);
    if (pixel < width * (height - 1)) reach(pixel + width);
  }
}

Object.assign(tales, { fill });
