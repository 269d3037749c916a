// In Pictures, a long list in a panel shows a few choices at a time, and More turns to the next few.

function turnTo(more, choices, perPage, first) {
  for (const [at, choice] of choices.entries()) choice.hidden = at < first || at >= first + perPage;
  more.onclick = () => turnTo(more, choices, perPage, first + perPage < choices.length ? first + perPage : 0);
}

document.addEventListener("panel", () => {
  const button = document.getElementById("next-page");
  if (!button || !document.documentElement.matches(".in-pictures")) return;
  const most = Number(button.dataset.most);
  for (const list of document.querySelectorAll("#panel .offers, #panel .hand, #panel .targets")) {
    const choices = [...list.querySelectorAll(":scope > .offer, :scope > .pick")];
    if (choices.length <= most || list.querySelector(".next-page")) continue;
    turnTo(list.appendChild(button.content.firstElementChild.cloneNode(true)), choices, most - 1, 0);
  }
});
