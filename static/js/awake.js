// Keeps the table's display on. Browsers allow that only on https and on the game's own computer.

let lock = null;

async function stayAwake() {
  if (document.hidden || lock?.released === false) return;
  lock = await navigator.wakeLock?.request("screen").catch(() => null);
}

// The lock goes whenever the page is hidden, and Safari may want a tap first.
for (const moment of ["visibilitychange", "click"]) document.addEventListener(moment, stayAwake);
stayAwake();
