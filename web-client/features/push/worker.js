// The service worker, served as /service-worker.js. It shows a notification and opens its table, and caches nothing.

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
