// Owns the socket: numbers requests, notices a dead line, reconnects, and sends again what may be sent twice.

/** @import {Request, View} from "./wire.js" */

export class Refusal extends Error {
  /** @param {{code: string, message?: string, details?: object}} reply */
  constructor({ code, message, details = {} }) {
    super(message ?? code);
    this.code = code;
    this.details = details;
  }
}

/** Sending one of these twice could do it twice. An `act` is safe, since the server knows its id again. */
const ONCE = [
  ...["create", "claim", "ask_seat", "chat", "react", "arrange", "remove", "admit", "rematch", "wait"],
  ...["end_match", "merge", "pass_host", "delete_room"],
];
/** The server may think about these for seconds, and answers in order. Silence then says nothing about the line. */
const SLOW = ["hint", "review", "record", "standings", "verify", "strike", "expert"];
const FINAL_CLOSES = [4001, 4003];
const ANSWER_TIMEOUT = 4000;
const CONNECT_TIMEOUT = 8000;
const PING_INTERVAL = 15000;

/** @typedef {"offline" | "no_socket" | "not_stored"} Trouble the line broke, has never opened, or nothing is saved */

/**
 * @typedef {object} Listener
 * @property {() => void} opened a new connection; what is requested now goes before everything that waited
 * @property {(view: View) => void} view
 * @property {(trouble: Trouble | null) => void} health why moves cannot be sent or saved, if so
 * @property {(code: number) => void} dismissed the server took the seat from this connection
 */

/**
 * @typedef {object} Pending
 * @property {string} type
 * @property {string} frame
 * @property {boolean} sent
 * @property {boolean} [heard] something has arrived since it was sent
 * @property {(reply: any) => void} resolve
 * @property {(why: Refusal) => void} reject
 */

/** @type {Map<string, Pending>} */
const pending = new Map();
const visit = crypto.getRandomValues(new Uint32Array(2)).join("");
/** @type {Listener} */
let listener;
/** @type {WebSocket | null} */
let socket = null;
let count = 0;
let failures = 0;
let everOpened = false;
let timer = 0;
let expecting = false;
let frozen = false;

/** Sets the one timer. @param {number} ms @param {() => void} then */
function after(ms, then) {
  clearTimeout(timer);
  timer = setTimeout(then, ms);
  expecting = false;
}

/** The line counts as dead unless something arrives soon. Later taps do not put that off. */
function expectAnswer() {
  const slow = [...pending.values()].filter(({ type }) => SLOW.includes(type));
  // A hint is at once announced by a view, so the first wait for it is a short one too.
  const patient = slow.some(({ type, heard }) => heard || type !== "hint");
  if (!expecting) after(patient ? PING_INTERVAL : ANSWER_TIMEOUT, lost);
  expecting = true;
}

/** @param {Listener} given */
export function connect(given) {
  listener = given;
  addEventListener("online", probe);
  addEventListener("offline", () => lost());
  // A tap that asks nothing of the server, such as selecting a card, tests the line all the same.
  addEventListener("click", () => socket && !expecting && probe());
  document.addEventListener("visibilitychange", () => document.hidden || probe());
  // Android freezes a hidden page, and its socket goes on answering pings. The table must learn that nobody is there.
  document.addEventListener("freeze", () => {
    frozen = true;
    lost();
  });
  document.addEventListener("resume", () => {
    frozen = false;
    probe();
  });
  queueMicrotask(open);
}

function open() {
  if (frozen) return;
  socket = rummy.takeSocket();
  socket.onopen = () => {
    const waited = [...pending.values()];
    everOpened = true;
    after(PING_INTERVAL, probe);
    listener.opened();
    waited.forEach(send);
    probe();
  };
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = ({ code }) => lost(code);
  after(CONNECT_TIMEOUT, lost);
  // The first was opened while the scripts were loading.
  if (socket.readyState === WebSocket.OPEN) socket.dispatchEvent(new Event("open"));
}

/** A phone that slept can hold a socket that looks open and is not. */
function probe() {
  if (!socket) open();
  else if (socket.readyState === WebSocket.OPEN) {
    socket.send('{"type":"ping","id":"ping"}');
    expectAnswer();
  }
}

/** @param {number} [code] */
function lost(code = 0) {
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  socket = null;
  const final = FINAL_CLOSES.includes(code);
  for (const [id, request] of pending) {
    const renewed = ["resume", "watch"].includes(request.type);
    if (request.sent && (final || renewed || code === 1009 || ONCE.includes(request.type))) {
      pending.delete(id);
      request.reject(new Refusal({ code: code === 1009 ? "bad_message" : "unavailable" }));
    }
  }
  if (final) listener.dismissed(code);
  else listener.health(everOpened || failures < 2 ? "offline" : "no_socket");
  // The jitter keeps a restarted server's players from all knocking at once.
  after(failures ? Math.min(100 * 1.4 ** failures, 3000) * (0.5 + Math.random() / 2) : 0, open);
  failures += 1;
}

/** @param {Pending} request */
function send(request) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(request.frame);
  request.sent = true;
  request.heard = false;
  expectAnswer();
}

/** @param {any} message */
function receive(message) {
  after(PING_INTERVAL, probe);
  for (const request of pending.values()) request.heard = true;
  if (message.type === "view") listener.view(message);
  if (message.type === "heartbeat") listener.health(message.stored ? null : "not_stored");
  // The first answer on a new connection shows that it works.
  if (failures && message.type === "ok") listener.health(null);
  if (message.type === "ok") failures = 0;
  const request = pending.get(message.id);
  if (request) settle(request, message);
  if (socket && pending.size) expectAnswer();
}

/** @param {Pending} request @param {any} message its reply */
function settle(request, message) {
  const entering = ["resume", "watch"].includes(request.type);
  if (entering && ["unavailable", "rate_limited"].includes(message.code)) return lost();
  if (request.type === "act" && message.code === "unavailable") {
    listener.health("not_stored");
    setTimeout(() => pending.has(message.id) && send(request), 500);
    return;
  }
  pending.delete(message.id);
  if (message.type === "error") return request.reject(new Refusal(message));
  if (request.type === "act") listener.health(null);
  request.resolve(message);
}

/** Waits for a connection if there is none. @type {Request} */
export const request = (type, fields) =>
  new Promise((resolve, reject) => {
    const id = `${visit}-${++count}`;
    const entry = { type, frame: JSON.stringify({ ...fields, type, id }), sent: false, resolve, reject };
    pending.set(id, entry);
    send(entry);
  });
