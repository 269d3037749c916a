// An htmx extension: the swap styles innerMorph and outerMorph.
// Changing the page in place keeps focus, ticked boxes and a press that is under way.

const keyOf = (node) => node.id || node.getAttribute?.("hx-post") || node.getAttribute?.("hx-get") || "";

let added = [];

function morph(old, next) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return;
  }
  if (old.tagName !== "TEMPLATE" && old.isEqualNode(next)) return;
  if (old.id && old.getAttribute("hx-post") !== next.getAttribute("hx-post")) added.push(old);
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old.tagName === "TEMPLATE") old.content.replaceChildren(next.content);
  else mend(old, next);
}

function mend(parent, next) {
  const wanted = new Set([...next.children].map(keyOf));
  const keyed = new Map();
  for (const child of [...parent.children]) {
    const key = keyOf(child);
    if (key && wanted.has(key)) keyed.set(key, child);
    else if (key) child.remove();
  }
  let place = parent.firstChild;
  for (const node of [...next.childNodes]) {
    const key = keyOf(node);
    let match = key ? keyed.get(key) : place && !keyOf(place) && place;
    keyed.delete(key);
    if (match?.nodeName === node.nodeName) morph(match, node);
    else added.push((match = node));
    if (match === place) place = place.nextSibling;
    else parent.insertBefore(match, place);
  }
  while (place) {
    const after = place.nextSibling;
    place.remove();
    place = after;
  }
}

function outerMorph(old, { firstElementChild: next }) {
  if (old.nodeName === next.nodeName) return morph(old, next);
  old.replaceWith(next);
  added.push(next);
}

// Returns what htmx has to look at: whatever is new, or posts somewhere new.
function handleSwap(style, target, fragment) {
  const swap = { innerMorph: mend, outerMorph }[style];
  if (!swap) return false;
  added = [];
  swap(target, fragment);
  return added.filter((node) => node.matches?.("[hx-post], [hx-get]") || node.querySelector?.("[hx-post], [hx-get]"));
}

htmx.defineExtension("morph", { handleSwap });
tales.innerMorph = (target, next) => handleSwap("innerMorph", target, next);
