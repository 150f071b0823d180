// Remembers, on the server's own computer, the address at which each member last came: a browser knows them only there.

import { useEffect, useRef } from "preact/hooks";
import { isPrivate, publicAddress } from "../../net/address.js";
import { config } from "../../net/config.js";
import { isHost, members } from "../../state/people.js";
import { recall, remember } from "../../state/storage.js";
import { checkForUpgrade } from "../../state/upgrade.js";

/** @import {View} from "../../net/wire.js" */

const RECHECK_MS = 3000;

/** @param {View} view */
const others = (view) => (config.may_share && isHost(view) ? members(view) : []).filter((m) => m.person !== view.me);

/** By person. @param {View} view @returns {Record<number, string>} */
const lastAddresses = (view) => recall(`addresses/${view.room}`, {});

/** The absent members who may never have been at today's address. @param {View} view */
export const newcomers = (view) =>
  others(view).filter(({ person, connected }) => !connected && lastAddresses(view)[person] !== publicAddress());

/** Those whose address is known to be gone. @param {View} view */
export function shutOut(view) {
  const open = [config.public_url, config.lan_url].map((url) => `${url}/`);
  return newcomers(view).filter(({ person }) => ![undefined, ...open].includes(lastAddresses(view)[person]));
}

/** Keeps that memory, and gives who is shut out. @param {View} view */
export function useShutOut(view) {
  const before = useRef(/** @type {number[] | null} */ (null));
  const present = others(view).flatMap(({ person, connected }) => (connected ? person : []));
  useEffect(() => {
    const known = lastAddresses(view);
    const came = present.filter((person) => (before.current ? !before.current.includes(person) : !known[person]));
    before.current = present;
    if (isPrivate() || !came.length) return;
    for (const person of came) known[person] = publicAddress();
    remember(`addresses/${view.room}`, known);
  }, [`${present}`]);

  // They may be absent because the tunnel has ended, of which the socket says nothing.
  const missed = others(view).some(({ person, connected }) => !connected && lastAddresses(view)[person]);
  useEffect(() => {
    const timer = missed ? setInterval(checkForUpgrade, RECHECK_MS) : undefined;
    return () => clearInterval(timer);
  }, [missed]);

  return shutOut(view);
}
