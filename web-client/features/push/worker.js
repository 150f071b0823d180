// The service worker, served as /service-worker.js. It shows notifications and keeps them coming, and caches no file.

/** TypeScript cannot know both a page's globals and a worker's. @type {any} */
const worker = self;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, room } = event.data.json();
  const options = { body, tag: room, renotify: true, icon: "static/icons/icon-192.png" };
  event.waitUntil(worker.registration.showNotification(title, options));
});

/** @param {string} address */
async function showTable(address) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => url.split(/[?#]/)[0] === address);
  return open ? open.focus() : worker.clients.openWindow(address);
}

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(showTable(`${worker.registration.scope}r/${event.notification.tag}`));
});

/** Resolves with the server's answer. @param {object} request */
const askServer = (request) =>
  new Promise((resolve, reject) => {
    const socket = new WebSocket(`${worker.registration.scope.replace("http", "ws")}ws`, "rummy.v1.json");
    socket.onopen = () => socket.send(JSON.stringify({ ...request, id: "1" }));
    socket.onmessage = ({ data }) => {
      resolve(JSON.parse(data));
      socket.close();
    };
    socket.onclose = reject;
  });

/** If this fails, the next visit to a table subscribes there again. @param {PushSubscription | undefined} given */
async function resubscribe(given) {
  const [cache, place] = [await caches.open("push"), `${worker.registration.scope}wishes`];
  const wishes = await (await cache.match(place))?.json();
  if (!wishes?.seats.length) return;
  const options = { userVisibleOnly: true, applicationServerKey: new Uint8Array(wishes.key) };
  const { endpoint, keys } = (given ?? (await worker.registration.pushManager.subscribe(options))).toJSON();
  const { seats, lang, endpoint: replaces = "" } = wishes;
  await askServer({ type: "resubscribe", seats, replaces, endpoint, keys, lang });
  await cache.put(place, new Response(JSON.stringify({ ...wishes, endpoint })));
}

worker.addEventListener("pushsubscriptionchange", (/** @type {any} */ event) => {
  event.waitUntil(resubscribe(event.newSubscription));
});
