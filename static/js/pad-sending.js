// Sending the sheet to the narrator, and telling what became of it in a picture and a voice.

const ASK_EVERY_MS = 1000;
const UPLOAD_MS = 30_000;
const { sheet } = tales;
const [canvas, glimpse, what, cards, badge] = ["sheet", "glimpse", "what", "news", "badge"].map((id) => document.getElementById(id));
const place = `${sheet.place} sent`;
// The latest drawing to arrive: its key, the last news of it, and whether it is still what the sheet shows.
let sent = JSON.parse(localStorage.getItem(place));
let isSending = false;
let changes = 0;

const cardOf = (news) => document.getElementById(`news-${news}`);

function remember(latest) {
  sent = latest;
  localStorage.setItem(place, JSON.stringify(sent));
}

function say(words) {
  tales.hush();
  tales.say({ words: words.textContent.trim() });
}

function putCardAway() {
  for (const card of cards.children) card.hidden = true;
}

function showBadge(news) {
  if (badge.value === news) return;
  badge.value = news;
  badge.replaceChildren([...cardOf(news).querySelectorAll("svg")].at(-1).cloneNode(true));
}

function tell(news, { withCard = true } = {}) {
  showBadge(news);
  putCardAway();
  cardOf(news).hidden = !withCard;
  say(cardOf(news));
}

async function hear(address, options, patience) {
  try {
    const response = await tales.ask(address, options, patience);
    // The hero is no longer this device's, and the game says where to go.
    if (response.status === 403) location.reload();
    return await response.json();
  } catch {
    return { news: "out-of-reach" };
  }
}

async function send(kind, hero) {
  isSending = true;
  tell("sending");
  const [body, changesThen] = [new FormData(), changes];
  const fields = { kind, hero, instead_of: sent?.isOnTheSheet ? sent.key : "" };
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  body.set("sheet", await new Promise((done) => canvas.toBlob(done)), "sheet.png");
  const answer = await hear("pad/", { method: "POST", headers: { "X-CSRFToken": tales.csrfToken() }, body }, UPLOAD_MS);
  isSending = false;
  tell(answer.news);
  if (answer.key) remember({ ...answer, isOnTheSheet: changes === changesThen });
}

async function askForNews() {
  const key = sent?.news === "waiting" && !isSending && sent.key;
  const answer = key && (await hear(`pad/${key}/`));
  setTimeout(askForNews, ASK_EVERY_MS);
  if (!answer || isSending || sent?.key !== key) return;
  if (answer.key && answer.news !== "waiting") {
    // Nothing lands on a sheet that is being drawn on.
    tell(answer.news, { withCard: sent.isOnTheSheet });
    remember({ ...sent, ...answer });
  } else if (sent.isOnTheSheet && ["waiting", "out-of-reach"].includes(badge.value)) {
    showBadge(answer.news);
  }
}

document.getElementById("send").addEventListener("click", () => {
  if (isSending) return;
  if (sheet.isEmpty()) return tell("empty");
  const pen = glimpse.getContext("2d");
  pen.clearRect(0, 0, glimpse.width, glimpse.height);
  pen.drawImage(canvas, 0, 0, glimpse.width, glimpse.height);
  what.showModal();
  say(document.getElementById("what-title"));
});
for (const kind of what.querySelectorAll("[name=kind]")) kind.addEventListener("click", () => send(...kind.value.split(" ")));

badge.addEventListener("click", () => tell(badge.value));
addEventListener("pointerdown", putCardAway);
document.addEventListener("drawn", () => {
  changes += 1;
  if (!isSending) showBadge(sent?.news === "waiting" ? "waiting" : "hello");
  if (sent?.isOnTheSheet) remember({ ...sent, isOnTheSheet: false });
});

showBadge(sent?.news === "waiting" || sent?.isOnTheSheet ? sent.news : "hello");
askForNews();
