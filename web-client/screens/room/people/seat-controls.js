// One seat or person in a dialog: who it is, and what oneself or the host can do about it.

import { openMemberLink } from "../../../features/invitation/invitation.js";
import { named, t } from "../../../i18n/words.js";
import { isTemporary, publicAddress } from "../../../net/address.js";
import { config } from "../../../net/config.js";
import { noteName } from "../../../state/entrances.js";
import { entriesOf, openLiveDialog } from "../../../state/live-dialog.js";
import { betweenMatches, isHost, members, personOf } from "../../../state/people.js";
import { prefer } from "../../../state/saved.js";
import { current, inCharge, send } from "../../../state/state.js";
import { askText, button, confirmed, picker } from "../../../ui/controls.js";
import { choose } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { faceElement } from "../../../ui/faces.js";
import roomWords from "../en.js";
import words from "./en.js";
import { facePicker } from "./face-picker.js";

/** @import {View} from "../../../net/wire.js" */
/** @import {Person} from "../../../state/people.js" */

/** What is said under a name. @param {View} view @param {Person} who */
export const roles = (view, { person, bot, connected, seat, next_seat }) =>
  [
    bot && t.botOfLevel(t.levels[bot]),
    person === view.me && t.you,
    person === view.host_person && words.host,
    ...view.doubles.map((each) => each.person === person && words.saysToBe(named(personOf(view, each.into)?.name))),
    typeof next_seat === "number" ? words.fromNextDeal : seat === null && connected && t.watches,
    !connected && t.away,
  ].filter(Boolean);

/** @param {View} view @param {Person} who */
function facts(view, who) {
  const seat = view.status === "lobby" ? null : view.seats[who.seat ?? -1];
  const inPlay = seat ? [t.cards(seat.cards), t.points(seat.score), who.seat === view.dealer && words.dealer] : [];
  const all = [...roles(view, who), seat?.stand_in && words.botStandsIn, ...inPlay];
  const unbroken = all.flatMap((fact) => (fact ? fact.replaceAll(" ", "\u00a0") : []));
  return unbroken.join(" · ") || words.atTheTable;
}

/** @param {Person} me */
async function rename(me) {
  const name = (await askText(words.rename, t.yourName, { defaultValue: me.name, maxlength: 24 }))?.trim();
  const reply = name && (await send("rename", { name }));
  if (!reply) return;
  prefer({ name });
  noteName(name, reply.name);
}

/** @param {number} face */
async function setFace(face) {
  if (await send("set_face", { face })) prefer({ face });
}

/** @param {View} view @param {Person} who */
async function merge(view, who) {
  const others = members(view).filter(({ person }) => person !== who.person);
  const into = await choose({
    title: words.merge,
    body: h("p", {}, words.mergeWith(named(who.name))),
    choices: others.map((other) => ({ label: h("bdi", {}, other.name), value: other })),
  });
  if (!into || !(await confirmed(words.mergeThem, words.reallyMerge(named(who.name), named(into.name))))) return;
  await send("merge", { person: who.person, into: into.person });
}

/** With a neighbour on either side. @param {View} view @param {number} seat */
function swaps({ seats }, seat) {
  const neighbours = new Set([(seat + seats.length - 1) % seats.length, (seat + 1) % seats.length]);
  return [...neighbours].map((other) => {
    const order = [...seats.keys()].map((at) => (at === seat ? other : at === other ? seat : at));
    const free = other === (seat + 1) % seats.length ? words.moveOn : words.moveBack;
    return {
      label: seats[other] ? words.swapWith(named(seats[other].name)) : free,
      run: () => send("arrange", { order }),
    };
  });
}

/** What the host can do, each aimed at the person and not at the seat. @param {View} view @param {Person} who */
function hostControls(view, who) {
  const { person, seat, bot, member, connected } = who;
  const [name, lobby, other] = [named(who.name), view.status === "lobby", person !== view.me];
  /** @param {string} label @param {string} question @param {string} type */
  const afterQuestion = (label, question, type) => ({
    label,
    run: async () => (await confirmed(label, question)) && send(type, { person }),
  });
  const caution = config.may_share && isTemporary(publicAddress()) ? ` ${words.passBack}` : "";
  const playing = seat !== null && !betweenMatches(view);
  return [
    ...(lobby && seat !== null ? swaps(view, seat) : []),
    lobby && bot && { label: words.remove, run: () => send("remove", { person }) },
    lobby &&
      member &&
      seat !== null &&
      other &&
      (isHost(view) || !connected) && { label: words.freeTheSeat, run: () => send("sit_out", { person }) },
    playing &&
      member &&
      other &&
      (view.seats[seat]?.stand_in
        ? { label: words.stopBot, run: () => send("stand_in", { person, on: false }) }
        : { label: words.letBotPlay, run: () => send("stand_in", { person }) }),
    isHost(view) &&
      member &&
      other &&
      afterQuestion(words.makeHost, words.reallyPassHost(name, connected) + caution, "pass_host"),
    isHost(view) && member && other && betweenMatches(view) && { label: words.merge, run: () => merge(view, who) },
    isHost(view) && member && other && { label: words.newLink, run: () => openMemberLink(who) },
    isHost(view) && other && !bot && afterQuestion(words.remove, words.reallyRemove(name), "remove"),
  ];
}

/** It closes when the person has left the room. @param {number} id */
export function openPerson(id) {
  const title = id === current().me ? roomWords.nameAndFace : (personOf(current(), id)?.name ?? t.watcher);
  openLiveDialog(title, (view, close) => {
    const who = personOf(view, id);
    if (!who) return false;
    const own = id === view.me && who.member;
    const controls = [
      own && { label: words.rename, run: () => rename(who) },
      own && view.status === "lobby" && who.seat !== null && { label: words.sitOut, run: () => send("sit_out") },
      ...(inCharge(view) ? hostControls(view, who) : []),
    ].flatMap((control) => (control ? entriesOf(close)(control.label, control.run) : []));
    const setLevel = (/** @type {string} */ level) => send("set_bot", { seat: who.seat, person: id, level });
    const about = h("p", {}, own && [h("b", {}, h("bdi", {}, who.name)), h("br")], facts(view, who));
    return [
      h("div", { class: "portrait" }, who.face !== null && faceElement(who.face), about),
      own && facePicker(view, who.face, setFace),
      inCharge(view) && !view.daily && who.bot && picker(words.level, t.levels, who.bot, setLevel),
      controls.length > 0 && h("div", { class: "menu" }, controls),
    ];
  });
}

/** @param {number} seat */
export function openSeat(seat) {
  const held = current().seats[seat];
  if (held) return openPerson(held.person);
  openLiveDialog(words.freeSeat, (view) => {
    const levels = Object.entries(t.levels).map(([level, name]) =>
      button(t.botOfLevel(name), () => send("set_bot", { seat, level })),
    );
    return view.seats[seat] === null && inCharge(view) && [h("p", {}, words.fillSeat), levels];
  });
}
