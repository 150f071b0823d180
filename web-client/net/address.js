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
