// What the host can do about a seat, and about someone who asks for one.

import { t } from "../../i18n/words.js";
import { current, inCharge, send } from "../../store/state.js";
import { avatar, button, picker } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { confirmed } from "./menu.js";

/** @param {number} at */
export function openSeat(at) {
  const view = current();
  const seat = view.seats[at];
  const dealt = view.status !== "lobby";
  /** @param {string} type @param {object} [fields] */
  const order = (type, fields) => {
    dialog.close();
    send(type, { seat: at, ...fields });
  };
  const remove = async () => {
    if (!seat || seat.bot || (await confirmed(t.remove, t.reallyRemove(seat.name)))) order("remove");
  };
  const facts = seat && [
    seat.bot && t.botOfLevel(t.levels[seat.bot]),
    at === view.host && t.host,
    dealt && [t.cards(seat.cards), t.penalties(seat.score), seat.opened && t.opened, at === view.dealer && t.dealer],
    seat.stand_in ? t.standIn : !seat.bot && !seat.connected && t.away,
  ];
  const levels = Object.entries(t.levels).map(([level, name]) =>
    button(t.botOfLevel(name), () => order("set_bot", { level })),
  );
  const controls = [
    !seat && levels,
    seat?.bot && picker(t.level, t.levels, seat.bot, (level) => order("set_bot", { level })),
    seat && !seat.bot && dealt && !seat.stand_in && button(t.letBotPlay, () => order("stand_in")),
    seat && !(seat.bot && dealt) && at !== view.host && button(t.remove, remove),
  ];
  const about = facts ? facts.flat().filter(Boolean).join(" · ") : t.fillSeat;
  const dialog = openDialog({
    title: seat?.name ?? t.freeSeat,
    body: [
      h("div", { class: "exhibit" }, avatar(seat, at), h("p", {}, about)),
      ...(inCharge(view) && at !== view.you ? controls : []),
    ],
  });
}

/** Seats a watcher: at once where there is one way, else the host chooses. @param {number} ask @param {string} name */
export function admit(ask, name) {
  const { seats, status } = current();
  /** @type {{label: string, seat?: number}[]} */
  const ways = seats.flatMap((held, seat) => {
    if (held?.bot) return { label: t.inPlaceOf(held.name), seat };
    return held && !held.connected ? { label: t.giveSeatBack(held.name), seat } : [];
  });
  if (status === "lobby") ways.unshift({ label: t.onNewSeat });
  // A person's seat, and so their hand, is never given away without a look.
  if (ways.length < 2 && seats[ways[0]?.seat ?? -1]?.bot !== null) return send("admit", { ask, seat: ways[0]?.seat });
  const body = ways.map(({ label, seat }) =>
    button(label, () => {
      dialog.close();
      send("admit", { ask, seat });
    }),
  );
  const dialog = openDialog({ title: t.whichSeat(name), body });
}
