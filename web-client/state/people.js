// Who is who in a view. A person keeps their id for the life of the room, whichever seat they have.

/** @import {Level, View} from "../net/wire.js" */

/**
 * @typedef {object} Person
 * @property {number} person
 * @property {string | null} name a watcher may have none
 * @property {number | null} face
 * @property {number | null} seat
 * @property {Level | null} bot
 * @property {boolean} member has a seat, or had one
 * @property {boolean} connected
 * @property {number | null} [next_seat] which becomes theirs at the next deal
 */

/** Those with a seat first. @param {View} view @returns {Person[]} */
export const everyone = (view) => [
  ...view.seats.flatMap((held, seat) => (held ? { ...held, seat, member: !held.bot } : [])),
  ...view.others.map((other) => ({ ...other, seat: null, bot: null })),
];

/** @param {View} view @param {number | null | undefined} id */
export const personOf = (view, id) => everyone(view).find(({ person }) => person === id);

/** @param {View} view */
export const myself = (view) => personOf(view, view.me);

/** @param {View} view */
export const members = (view) => everyone(view).filter(({ member }) => member);

/** @param {View} view */
export const ownAsk = (view) => view.asks.find(({ person }) => person === view.me);

/** In any letter case. @param {Person | undefined} person @param {string} name */
export const isCalled = (person, name) => person?.name?.localeCompare(name, undefined, { sensitivity: "accent" }) === 0;

/** The absent member who has this name. @param {View} view @param {string} name */
export const absentNamesake = (view, name) => members(view).find((each) => !each.connected && isCalled(each, name));

/** Whether seats may change hands freely. @param {View} view */
export const betweenMatches = ({ status }) => status === "lobby" || status === "match_over";

/** @param {View} view */
export const isHost = (view) => view.me === view.host_person;

/** Whether a newcomer gets in without asking. @param {View} view */
export const canJoin = (view) => view.seats.includes(null) || (!!view.title && betweenMatches(view));

/** The bots whose seats are not promised to anyone. @param {View} view */
export const spareBots = (view) =>
  view.seats.filter((held, seat) => held?.bot && view.others.every(({ next_seat }) => next_seat !== seat));
