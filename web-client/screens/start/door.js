// What an invitation opens on: who is at the table, and the ways in for a newcomer and for someone who returns.

import { gameName } from "../../features/house-rules/saved.js";
import { t } from "../../i18n/words.js";
import { address } from "../../net/address.js";
import { addressOf, readEntry } from "../../net/entry.js";
import { Refusal } from "../../net/socket.js";
import { askForSeat, getIn, join, ownName, sit, stayToWatch } from "../../state/entrances.js";
import { openLiveDialog } from "../../state/live-dialog.js";
import { absentNamesake, betweenMatches, canJoin, everyone, members } from "../../state/people.js";
import { device, prefer, preferences } from "../../state/saved.js";
import { current, state, update } from "../../state/state.js";
import { askText, button, form } from "../../ui/controls.js";
import { choose } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { faceElement, faceName } from "../../ui/faces.js";
import { CODE_INPUT, languageButton, messageLine, nameField } from "../controls.js";
import { facePicker, freeFaces } from "../room/people/face-picker.js";
import { whoAnswers } from "../room/watcher.js";
import words from "./en.js";
import { hero } from "./hero.js";

/** @import {View} from "../../net/wire.js" */

/** @param {View} view */
const isHostHere = (view) => view.in_charge.includes(view.host_person ?? 0);

/** One's usual face if nobody here has it, else one by lot. @param {View} view */
function offeredFace(view) {
  const free = freeFaces(view);
  const lot = Number.parseInt(device().slice(0, 4), 16) || 0;
  return free.find((face) => face === preferences.face) ?? free[lot % free.length];
}

const pickFace = () =>
  openLiveDialog(words.yourFace, (view, close) => [
    facePicker(view, offeredFace(view), (face) => {
      prefer({ face });
      close();
      update();
    }),
  ]);

/** Only the host can say that it is so. Without the host, nobody waits for that. @param {string} name @param {number} person */
async function returnAs(name, person) {
  const view = current();
  prefer({ name });
  if (isHostHere(view) || !canJoin(view)) await askForSeat(name, person);
  else await sit("join", { room: view.room, name, person });
}

/** Somebody who types the name of an absent player is most likely that player, in another browser. */
async function enter() {
  const namesake = absentNamesake(current(), ownName());
  if (namesake?.name) {
    const same = await choose({
      title: words.areYou(namesake.name),
      body: h("p", {}, words.namesake(namesake.name)),
      choices: [
        { label: words.someoneElse, value: false },
        { label: words.iAm(namesake.name), value: true, primary: true },
      ],
    });
    if (same === null) return;
    if (same) return returnAs(namesake.name, namesake.person);
  }
  try {
    // Also at a full table, which may know this browser from another tab.
    await join(offeredFace(current()));
  } catch (refusal) {
    if (!(refusal instanceof Refusal && refusal.code === "room_full")) throw refusal;
    // Whoever gives no name may be someone who is away, and then gets their own back with the seat.
    const mayBeBack = everyone(current()).some(({ member, connected }) => member && !connected);
    await askForSeat(namesake ? `${ownName().slice(0, 22)} 2` : mayBeBack ? preferences.name : ownName());
  }
}

/** Takes a personal link or a one-time code for this room. @param {string} room */
export async function enterByCode(room) {
  const text = await askText(words.haveCode, words.linkOrOneTime, CODE_INPUT);
  if (!text) return;
  const entry = readEntry(text);
  if (!entry.personal) return sit("claim", { room, code: entry.oneTime ?? text });
  // Only a fragment would change, and that loads no page.
  history.replaceState(null, "", addressOf(entry));
  location.reload();
}

const openWaysBack = () =>
  openLiveDialog(words.playedBefore, (view, close) => {
    /** @param {() => Promise<unknown>} work */
    const way = (work) => () => {
      close();
      getIn(work);
    };
    const absent = members(view).flatMap(({ name, face, connected, person }) =>
      name && !connected
        ? button(
            [faceElement(face), words.iAm(name)],
            way(() => returnAs(name, person)),
            { key: name },
          )
        : [],
    );
    return [
      h("p", {}, words.waysBack),
      button(
        words.haveCode,
        way(() => enterByCode(view.room)),
      ),
      absent.length > 0 && [
        h("h3", {}, words.orAsk),
        h("div", { class: "menu" }, absent),
        h("p", { class: "muted" }, isHostHere(view) || !canJoin(view) ? whoAnswers(view) : words.playMeanwhile),
      ],
    ];
  });

/** @param {View} view */
export function doorScreen(view) {
  const full = !canJoin(view);
  const face = offeredFace(view);
  const company = everyone(view)
    .filter(({ seat, member }) => member || seat !== null)
    .map(({ name, face, connected }) =>
      h("li", { class: !connected && "absent" }, faceElement(face), h("bdi", {}, name)),
    );
  return h(
    "div",
    { class: "start door", key: "door", "aria-busy": state.busy },
    messageLine(),
    languageButton(),
    hero(view.title ?? t.title, words.invited(gameName(view.rules))),
    h(
      "div",
      { class: "stack" },
      form(
        "panel paper stack",
        () => getIn(enter),
        h("ul", { class: "row company", "aria-label": t.players }, company),
        full && h("p", { key: "full" }, betweenMatches(view) ? words.tableFull : words.underWay),
        h(
          "div",
          { class: "row pair" },
          !full &&
            face !== undefined &&
            button(faceElement(face), pickFace, {
              class: "face-button",
              "aria-label": words.changeFace(faceName(face)),
            }),
          nameField(),
        ),
        h("button", { class: "primary large", key: "enter" }, full ? t.askSeat : t.takeSeat),
        button(words.justWatch, () => getIn(stayToWatch)),
      ),
      h(
        "div",
        { class: "row links" },
        button(words.playedBefore, openWaysBack, { class: "quiet" }),
        h("a", { href: address() }, t.startPage),
      ),
    ),
  );
}
