// Small helpers for the pages that are not live screens.

document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());

// Say so at once, not after the upload.
document.addEventListener("change", ({ target }) => {
  if (target.dataset.most) {
    target.setCustomValidity(target.files[0]?.size > target.dataset.most ? target.dataset.tooBig : "");
    target.reportValidity();
  }
});

// A long form comes back at its top, and its problem may be far below.
const problem = document.querySelector("main .problem");
const showProblem = () => problem?.scrollIntoView({ block: "center" });
showProblem();
addEventListener("load", showProblem);

// The server does not know the family's time zone.
for (const time of document.querySelectorAll("time[data-day]")) {
  time.textContent = new Date(time.dateTime).toLocaleDateString(document.documentElement.lang, { dateStyle: "full" });
}
