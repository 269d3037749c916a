// Returns what is wrong with the layout of the page, or of its open panel.
(target) => {
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const faults = [];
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
    const style = getComputedStyle(node);
    const trimmed = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none" || style.display === "inline";
    if (!trimmed && node.scrollWidth > node.clientWidth + 3) faults.push(`${name(node)} spills sideways`);
    if (node.matches("button, article") && node.scrollHeight > node.clientHeight + 3) faults.push(`${name(node)} spills down`);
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
  for (const card of all("article")) overlaps(all("h2, [role=meter], .portrait, button:not(.cover)", card));
  return faults;
}
