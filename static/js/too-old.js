// A browser that can't keep a live page current says so instead. This file must stay ES5.

(function () {
  var message = document.getElementById("too-old");

  // Array.at is newer than ??= and class fields, so it vouches for syntax that can't be tried here.
  function isNewEnough() {
    return window.HTMLDialogElement && HTMLDialogElement.prototype.showModal &&
      Element.prototype.replaceChildren && Array.prototype.at && String.prototype.replaceAll &&
      window.ResizeObserver && window.WebSocket && window.CSS && CSS.supports &&
      CSS.supports("(inset: 0) and (aspect-ratio: 1) and selector(:focus-visible)");
  }

  // Our styles would be half understood, so the message has only its own.
  function giveUp() {
    var sheets = document.querySelectorAll("link[rel=stylesheet]");
    for (var i = 0; i < sheets.length; i++) sheets[i].parentNode.removeChild(sheets[i]);
    while (document.body.firstChild) document.body.removeChild(document.body.firstChild);
    document.body.appendChild(message).removeAttribute("hidden");
    document.body.style.cssText = "margin: 8%; background: #fdf6e7; color: #43301f; " +
      "font: " + Math.max(18, window.innerWidth / 50) + "px/1.3 sans-serif";
  }

  if (!isNewEnough()) giveUp();

  // Whatever the list above misses: one of our scripts could not be read.
  window.addEventListener("error", function (event) {
    var ours = String(event.filename).indexOf(location.origin + "/") === 0;
    if (ours && event.error instanceof SyntaxError && document.readyState !== "complete") giveUp();
  });
})();
