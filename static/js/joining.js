// The join page. Coming straight Back to it means that the last tap was on the wrong hero.

const WRONG_TAP_MS = 5 * 60 * 1000;
const form = document.querySelector("form.line-up");

form.addEventListener("submit", ({ submitter }) => {
  const last = history.state?.took;
  form.elements.instead_of.value = last && Date.now() - last.at < WRONG_TAP_MS ? last.hero : "";
  // A hero who was on this device before the page was opened is never given up for another.
  const wasHere = submitter.matches("[data-here]") && submitter.value !== form.elements.instead_of.value;
  history.replaceState({ took: wasHere ? null : { hero: submitter.value, at: Date.now() } }, "");
});
