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
const ONCE = ["create", "join", "claim", "ask_seat", "chat", "react", "arrange", "remove", "admit", "rematch", "wait"];
const FINAL_CLOSES = [4001, 4003];

/**
 * @typedef {object} Listener
 * @property {() => void} opened a new connection; what is requested now goes before everything that waited
 * @property {(view: View) => void} view
 * @property {(sound: boolean) => void} health whether moves can be sent and saved
 * @property {(code: number) => void} dismissed the server took the seat from this connection
 */

/** @typedef {{type: string, frame: string, sent: boolean, resolve: (reply: any) => void, reject: (why: Refusal) => void}} Pending */

/** @type {Map<string, Pending>} */
const pending = new Map();
const visit = crypto.getRandomValues(new Uint32Array(2)).join("");
/** @type {Listener} */
let listener;
/** @type {WebSocket | null} */
let socket = null;
let count = 0;
let failures = 0;
let timer = 0;

/** @param {number} ms @param {() => void} then */
function after(ms, then) {
  clearTimeout(timer);
  timer = setTimeout(then, ms);
}

/** @param {Listener} given */
export function connect(given) {
  listener = given;
  addEventListener("online", probe);
  addEventListener("offline", () => lost());
  document.addEventListener("visibilitychange", () => document.hidden || probe());
  open();
}

function open() {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`, "rummy.v1.json");
  socket.onopen = () => {
    const waited = [...pending.values()];
    after(15000, probe);
    listener.opened();
    waited.forEach(send);
    probe();
  };
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = ({ code }) => lost(code);
  after(8000, lost);
}

/** A phone that slept can hold a socket that looks open and is not. */
function probe() {
  if (!socket) open();
  else if (socket.readyState === WebSocket.OPEN) {
    socket.send('{"type":"ping","id":"ping"}');
    after(4000, lost);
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
  else listener.health(false);
  // The jitter keeps a restarted server's players from all knocking at once.
  after(failures ? Math.min(100 * 1.4 ** failures, 3000) * (0.5 + Math.random() / 2) : 0, open);
  failures += 1;
}

/** @param {Pending} request */
function send(request) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(request.frame);
  request.sent = true;
  if (request.type === "act") after(6000, lost);
}

/** @param {any} message */
function receive(message) {
  after(15000, probe);
  if (message.type === "view") listener.view(message);
  if (message.type === "heartbeat") listener.health(message.stored);
  // The first answer on a new connection shows that it works.
  if (failures && message.type === "ok") listener.health(true);
  if (message.type === "ok") failures = 0;
  const request = pending.get(message.id);
  if (!request) return;
  const entering = ["resume", "watch"].includes(request.type);
  if (entering && ["unavailable", "rate_limited"].includes(message.code)) return lost();
  if (request.type === "act" && message.code === "unavailable") {
    listener.health(false);
    setTimeout(() => pending.has(message.id) && send(request), 500);
    return;
  }
  pending.delete(message.id);
  if (message.type === "error") return request.reject(new Refusal(message));
  if (request.type === "act") listener.health(true);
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
