// Asks the browser for a push subscription, hands it to the room, and renews it at each visit.

import { language, t } from "../../i18n/words.js";
import { address } from "../../net/address.js";
import { request } from "../../net/socket.js";
import { myself, ownAsk } from "../../state/people.js";
import { savedSeats } from "../../state/saved.js";
import { current, inCharge, myTurn, observers, state, update } from "../../state/state.js";
import { recall, remember } from "../../state/storage.js";
import { isAppleTouch } from "../install/chance.js";
import words from "./en.js";

/** @import {View} from "../../net/wire.js" */

/** Why this browser cannot have notifications. @returns {"insecure" | "homeScreen" | "unsupported" | "blocked" | null} */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  if ("PushManager" in window && "Notification" in window && "serviceWorker" in navigator) {
    return Notification.permission === "denied" ? "blocked" : null;
  }
  return isAppleTouch() ? "homeScreen" : "unsupported";
}

/** @returns {string[]} */
const wishes = () => recall("notified-rooms", []);

/** Also notes, where the service worker can read it, all that it takes to subscribe anew while no page is open.
 * @param {boolean} on @param {{endpoint?: string, key?: number[]}} subscription */
async function wish(on, subscription) {
  const { room } = current();
  const rooms = [...wishes().filter((other) => other !== room), ...(on ? [room] : [])].slice(-50);
  remember("notified-rooms", rooms);
  const seats = savedSeats().flatMap(({ room, token }) => (rooms.includes(room) ? { room, token } : []));
  const cache = await caches.open("push");
  const earlier = await (await cache.match(address("wishes")))?.json();
  await cache.put(
    address("wishes"),
    new Response(JSON.stringify({ ...earlier, ...subscription, seats, lang: language })),
  );
}

/** @param {string} text in base64url */
const bytesOf = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));

async function subscribe() {
  const [{ key }] = await Promise.all([
    request("push_key"),
    navigator.serviceWorker.register(address("service-worker.js")),
  ]);
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = bytesOf(key);
  // A server whose store was replaced has a new key.
  const earlier = await pushManager.getSubscription();
  const earlierKey = new Uint8Array(earlier?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (earlierKey.join() !== applicationServerKey.join()) await earlier?.unsubscribe();
  const { endpoint, keys } = (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
  await request("subscribe", { endpoint, keys, lang: language });
  await wish(true, { endpoint, key: [...applicationServerKey] });
}

/** To be called inside a tap. Rejects with a refusal or the browser's error, or resolves to whether it is allowed. */
export async function switchOn() {
  update({ push: "changing" });
  let on = false;
  try {
    if (Notification.permission !== "granted" && (await Notification.requestPermission()) !== "granted") return false;
    await subscribe();
    on = true;
    return true;
  } finally {
    update({ push: on ? "on" : "off" });
  }
}

/** The browser's subscription stays, since other tables may use it. */
export async function switchOff() {
  const subscription = await (await navigator.serviceWorker.ready).pushManager.getSubscription();
  if (subscription) await request("unsubscribe", { endpoint: subscription.endpoint });
  await wish(false, { endpoint: subscription?.endpoint });
  update({ push: "off" });
}

/** @param {View} view */
function newsIn(view) {
  if (myTurn(view)) return words.yourTurn;
  if (view.host_awaited && inCharge(view)) return words.awaited;
  return view.status === "match_over" ? words.matchOver : "";
}

/** The server notifies only those who are not connected, which a page in the background is until it is frozen.
 * @param {string} body */
async function notifyFromHere(body) {
  const { room, title } = current();
  const options = { body, tag: room, icon: address("static/icons/icon-192.png") };
  await (await navigator.serviceWorker.ready).showNotification(title ?? t.title, options);
}

async function clearNotifications() {
  if (document.hidden || state.push !== "on" || !state.view) return;
  const { room } = state.view;
  for (const shown of await (await navigator.serviceWorker.ready).getNotifications({ tag: room })) shown.close();
}

export function keepNotified() {
  /** @type {number | undefined} */
  let renewedFor;
  let told = "";
  observers.add(() => {
    const { view } = state;
    if (!view || state.screen !== "room") return;
    const news = newsIn(view);
    if (news && news !== told && document.hidden && state.push === "on") notifyFromHere(news).catch(() => {});
    told = news;
    if (renewedFor === view.me || !(myself(view)?.member || ownAsk(view))) return;
    renewedFor = view.me;
    if (!wishes().includes(view.room) || obstacle() || Notification.permission !== "granted") return;
    // If that fails, the control shows as off.
    queueMicrotask(() => switchOn().then(clearNotifications, () => {}));
  });
  document.addEventListener("visibilitychange", clearNotifications);
}
