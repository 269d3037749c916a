// Listens to the socket while it speaks, polls whenever it doesn't, and says so when neither gets through.

const game = document.getElementById("game");
const root = document.documentElement;
const connection = document.getElementById("connection");
const SILENCE_MS = game.dataset.beat * 2500;
const RETRY_MS = 1000;
const LONGEST_WAIT_MS = 30_000;
let socket = null;
let socketFailures = 0;
let socketTried = 0;
let heardAt = Date.now();
let polledAt = Date.now();

const since = (moment) => Math.abs(Date.now() - moment);
const socketIsLive = () => socket?.spoke && since(socket.heardAt) < SILENCE_MS;

function setLost(lost) {
  const words = lost ? connection.dataset.lost : "";
  if (connection.textContent !== words) connection.textContent = words;
  root.classList.toggle("lost", lost);
}

function connect() {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  socketTried = Date.now();
  socketFailures++;
  try {
    const { socket: path, stamp, language } = game.dataset;
    socket = new WebSocket(`${scheme}://${location.host}${path}?shown=${stamp}&language=${language}`);
  } catch {
    return; // a filter forbids sockets
  }
  socket.heardAt = Date.now();
  socket.onmessage = ({ data }) => {
    Object.assign(socket, { spoke: true, heardAt: Date.now() });
    socketFailures = 0;
    tales.swap(data);
  };
  socket.onclose = () => {
    socket = null;
    watch();
  };
}

async function watch() {
  if (since(heardAt) >= SILENCE_MS) setLost(true);
  if (socketIsLive()) return;
  if (socket && since(socket.heardAt) >= SILENCE_MS) {
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }
  if (since(polledAt) < RETRY_MS) return;
  const asked = (polledAt = Date.now());
  if (await tales.catchUp()) {
    // Browsers slow down sockets that keep failing, so one is tried only once a plain request has got through.
    const wait = Math.min(LONGEST_WAIT_MS, RETRY_MS * (2 ** socketFailures - 1));
    if (!socket && since(socketTried) >= wait) connect();
  } else if (heardAt <= asked) {
    socketFailures = 0;
    setLost(true);
  }
}

function wake() {
  if (document.hidden) return;
  polledAt = 0;
  if (socketIsLive()) tales.catchUp();
  else watch();
}

connect();
setInterval(watch, 250);
document.addEventListener("heard", () => {
  heardAt = Date.now();
  setLost(false);
  root.classList.toggle("heard", true);
});
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", (event) => event.persisted && wake());

Object.assign(tales, { socketIsLive });
