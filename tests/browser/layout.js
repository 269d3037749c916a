// Returns what is wrong with the layout of the page, or of its open panel.
(target) => {
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const faults = [];
  for (const moving of document.getAnimations()) moving.finish();
  const name = (node) => `${node.tagName}.${node.className} "${node.textContent.trim().slice(0, 30)}"`;
  const shown = (node) => node.checkVisibility({ visibilityProperty: true }) && node.getBoundingClientRect().width > 1;
  const scroller = (node) => node.parentElement && (/auto/.test(getComputedStyle(node.parentElement).overflowY) || getComputedStyle(node.parentElement).position === "sticky" ? node.parentElement : scroller(node.parentElement));
  const all = (selector, within = scope) => [...within.querySelectorAll(selector)].filter(shown);
  const CONTROLS = "button, a, input:not([type=hidden]), select, textarea, summary";

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const node of all(CONTROLS)) {
    const box = node.getBoundingClientRect();
    if (Math.min(box.width, box.height) < target - 0.5) faults.push(`${name(node)} is ${box.width} by ${box.height}`);
  }
  for (const node of [scope, ...all("main, aside, article, button, .button, h1, h2, p, li, label, .board, .pad")]) {
    // On the stage, a figure steps out of its frame on purpose.
    if (node.matches(".tv main, .tv .figure")) continue;
    const style = getComputedStyle(node);
    if (style.display !== "inline" && node.scrollWidth > node.clientWidth + 3) faults.push(`${name(node)} spills sideways`);
    if (node.matches("button, article") && node.scrollHeight > node.clientHeight + 3) faults.push(`${name(node)} spills down`);
  }
  // Every line of text is inside each box that clips, and under nothing that is painted.
  const isForScreenReaders = (node) => node && (getComputedStyle(node).clipPath === "inset(50%)" || isForScreenReaders(node.parentElement));
  const isPainted = (node) => node.matches("img, .portrait, .portrait *") || !/^rgba.*, 0\)$/.test(getComputedStyle(node).backgroundColor);
  const floats = (node) => node && (/sticky|fixed/.test(getComputedStyle(node).position) && node !== scope ? node : floats(node.parentElement));
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, holder] = [texts.currentNode, texts.currentNode.parentElement];
    if (!text.data.trim() || !holder.checkVisibility({ visibilityProperty: true }) || holder.closest("svg, textarea, select") || isForScreenReaders(holder)) continue;
    const range = new Range();
    range.selectNodeContents(text);
    for (const line of [...range.getClientRects()].filter((one) => one.width > 1)) {
      let isInView = true;
      for (let box = holder; box && isInView; box = box.parentElement) {
        const [style, edge] = [getComputedStyle(box), box.getBoundingClientRect()];
        if (style.display === "contents") continue;
        const slack = line.height / 4; // a line's box is taller than its letters
        const isOutside = line.left < edge.left - 1 || line.right > edge.right + 1 || line.top < edge.top - slack || line.bottom > edge.bottom + slack;
        if (isOutside && /hidden|clip/.test(style.overflowY) && box !== document.documentElement) faults.push(`${name(holder)} is cut short`);
        isInView = !isOutside || style.overflowY === "visible";
      }
      for (const x of isInView ? [line.left + 2, (line.left + line.right) / 2, line.right - 2] : []) {
        const layers = document.elementsFromPoint(x, (line.top + line.bottom) / 2);
        const over = layers.slice(0, Math.max(0, layers.findIndex((one) => one.contains(text))));
        const cover = over.find((one) => isPainted(one) && getComputedStyle(one).opacity !== "0" && floats(one) === floats(holder));
        if (cover) faults.push(`${name(holder)} is under ${name(cover)}`);
      }
    }
  }

  const overlaps = (nodes) => {
    const boxes = nodes.map((node) => [node, node.getBoundingClientRect(), scroller(node)]);
    for (const [index, [a, one, layer]] of boxes.entries()) {
      for (const [b, other, otherLayer] of boxes.slice(index + 1)) {
        const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
        const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
        if (across > 1 && down > 1 && layer === otherLayer && !a.contains(b)) faults.push(`${name(a)} overlaps ${name(b)}`);
      }
    }
  };
  overlaps(all(CONTROLS));
  overlaps(all("article"));
  // Hearts float over a creature on purpose.
  for (const card of all("article")) overlaps(all("h2, [role=meter]:not(.kindness), .portrait:not(.tv *), button:not(.cover)", card));
  return [...new Set(faults)];
}
