// An htmx swap style, "morph". Changing the page in place keeps focus, ticked boxes and a press that is under way.

const keyOf = (node) => node.id || node.getAttribute?.("hx-post") || node.dataset?.open || "";
// The server sends a part that the page already has as <br id="…">.
const isStub = (node) => node.nodeName === "BR" && node.id;

function morph(old, next) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old.tagName === "TEMPLATE") old.content.replaceChildren(next.content);
  else morphChildren(old, next);
}

// Returns the children that are new or may have changed.
function morphChildren(parent, next) {
  const wanted = new Set([...next.children].map(keyOf));
  const keyed = new Map();
  for (const child of [...parent.children]) {
    const key = keyOf(child);
    if (key && wanted.has(key)) keyed.set(key, child);
    else if (key) child.remove();
  }
  const touched = [];
  let place = parent.firstChild;
  for (const node of [...next.childNodes]) {
    const key = keyOf(node);
    let match = key ? keyed.get(key) : place && !keyOf(place) && place;
    keyed.delete(key);
    if (!isStub(node)) {
      if (match?.nodeName === node.nodeName) morph(match, node);
      else match = node;
      touched.push(match);
    }
    if (match === place) place = place.nextSibling;
    else parent.insertBefore(match, place);
  }
  while (place) {
    const after = place.nextSibling;
    place.remove();
    place = after;
  }
  return touched;
}

// htmx has to look at a part again only if something in it posts.
const POSTS = "[hx-post]";
const posts = (node) => node.matches?.(POSTS) || node.querySelector?.(POSTS);

htmx.defineExtension("morph", {
  handleSwap: (style, target, fragment) => style === "morph" && morphChildren(target, fragment).filter(posts),
});

window.tales = { morphChildren };
