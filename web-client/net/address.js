// Every address that the page uses. The server may stand under a path, so none is written with a leading slash.

import { config } from "./config.js";

const onLoopback = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

/** Such as "r/K7QF2M"; without a path, the start page. */
export const address = (path = "") => rummy.base + path;

/** The page's own path, as `address` takes it. */
export const ownPath = () => location.pathname.slice(new URL(rummy.base).pathname.length);

/** The address under which others reach the same place. */
export function publicAddress(path = "") {
  const base = config.public_url ?? (onLoopback ? config.lan_url : null) ?? rummy.base;
  return `${base.replace(/\/$/, "")}/${path}`;
}

/** Whether such an address works on this computer alone. */
export const isPrivate = () => onLoopback && !config.public_url && !config.lan_url;

/** The server's addresses can change while the page is open. Gives whether they have.
 * @param {Pick<typeof config, "public_url" | "lan_url">} now */
export function takeAddresses({ public_url, lan_url }) {
  const changed = public_url !== config.public_url || lan_url !== config.lan_url;
  Object.assign(config, { public_url, lan_url });
  return changed;
}

/** Whether it is a quick tunnel's, which is never used again. @param {string} url */
export const isTemporary = (url) => new URL(url).hostname.endsWith(".trycloudflare.com");
