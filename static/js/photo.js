// A photo goes up as soon as it is taken. This says how it is going, and holds its form's buttons until it is there.

let held = null; // a button that was tapped meanwhile
let followed = null; // the link to a drawing's own page, which opens in another tab

// A proxy, or a sign-in that has run out, answers with a page of its own.
const isAnswered = (xhr) => [200, 422].includes(xhr.status) && Boolean(xhr.getResponseHeader("Tales-And-Tails"));

function say(photo, what) {
  const news = photo.querySelector(".photo-news");
  news.textContent = news.dataset[what] ?? "";
  news.classList.toggle("problem", what !== "busy");
  if (what) photo.querySelector(".fresh .problem")?.remove();
}

function finished(photo, xhr) {
  say(photo, isAnswered(xhr) ? "" : xhr.status === 413 ? "large" : "lost");
  photo.querySelector("[data-photo]").value = ""; // so that the same file can be chosen again
  for (const type of ["input", "change"]) photo.querySelector(".fresh input")?.dispatchEvent(new Event(type, { bubbles: true }));
  photo.scrollIntoView({ block: "nearest" });
  const button = held;
  held = null;
  if (isAnswered(xhr) && xhr.status === 200) button?.click();
}

document.addEventListener("htmx:configRequest", (event) => {
  const { elt, headers } = event.detail;
  if (!elt.closest(".photo")) return;
  headers["X-CSRFToken"] = tales.csrfToken();
  if (!elt.files) return;
  const [file] = elt.files;
  if (file?.size <= elt.dataset.photo) return;
  event.preventDefault();
  if (file) say(elt.closest(".photo"), "large");
});

document.addEventListener("htmx:beforeRequest", ({ detail: { elt, xhr } }) => {
  const photo = elt.closest(".photo");
  if (!photo) return;
  say(photo, "busy");
  xhr.addEventListener("loadend", () => finished(photo, xhr));
});

document.addEventListener("htmx:beforeSwap", (event) => {
  if (event.target.closest(".photo") && !isAnswered(event.detail.xhr)) event.preventDefault();
});

// On the window, so that it comes before the guard against a bouncing finger, which would count it.
addEventListener("click", (event) => {
  const button = event.target.closest("button:not([type=button])");
  if (!button?.form?.querySelector(".photo .htmx-request")) return;
  event.preventDefault();
  event.stopPropagation();
  held = button;
}, true);

// What was cropped or deleted over there shows here on coming back.
document.addEventListener("click", ({ target }) => (followed = target.closest(".mends a")));
document.addEventListener("visibilitychange", () => !document.hidden && followed && htmx.trigger(followed, "returned"));

// The sliders for cropping shade what they would take away.
document.addEventListener("input", ({ target }) => {
  if (target.type === "range") target.closest("[data-crop]")?.style.setProperty(`--${target.name}`, `${target.value}%`);
});
