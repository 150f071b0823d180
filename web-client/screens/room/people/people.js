// Everyone in the room: at the table, members who are not, watchers, and those who were removed.

import { named, t } from "../../../i18n/words.js";
import { openLiveDialog } from "../../../state/live-dialog.js";
import { everyone, isHost } from "../../../state/people.js";
import { send } from "../../../state/state.js";
import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { faceElement } from "../../../ui/faces.js";
import roomWords from "../en.js";
import words from "./en.js";
import { openPerson, roles } from "./seat-controls.js";

/** @import {View} from "../../../net/wire.js" */
/** @import {Person} from "../../../state/people.js" */

/** @param {View} view @param {Person[]} people */
export const peopleList = (view, people) =>
  h(
    "ul",
    { class: "people" },
    people.map((who) => {
      const text = h(
        "span",
        {},
        h("bdi", {}, who.name ?? t.watcher),
        " ",
        h("small", {}, roles(view, who).join(" · ")),
      );
      const entry = button([faceElement(who.face), text], () => openPerson(who.person), { class: "quiet" });
      return h("li", { key: who.person, class: !who.connected && "absent" }, entry);
    }),
  );

export const openPeople = () =>
  openLiveDialog(roomWords.people, (view) => {
    /** @param {string} title @param {Person[]} people */
    const group = (title, people) =>
      people.length > 0 && h("section", { key: title }, h("h3", {}, title), peopleList(view, people));
    const all = everyone(view);
    const removed = (isHost(view) ? view.removed : []).map(({ person, name }) =>
      button(words.readmit(named(name)), () => send("readmit", { person }), { key: person }),
    );
    return [
      group(
        words.atTheTable,
        all.filter(({ seat }) => seat !== null),
      ),
      group(
        words.otherMembers,
        all.filter(({ seat, member }) => seat === null && member),
      ),
      group(
        words.watchers,
        all.filter(({ seat, member }) => seat === null && !member),
      ),
      removed.length > 0 && h("section", { class: "stack", key: "removed" }, h("h3", {}, words.removed), removed),
    ];
  });
