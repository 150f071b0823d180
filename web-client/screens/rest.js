// The screens and dialogs that a first deal does without. They come as one part, soon after it: see on-demand.js.

export { Lobby } from "./room/lobby/lobby.js";
export { openMenu } from "./room/menu.js";
export { openSeat } from "./room/people/seat-controls.js";
export { DailyResult } from "./room/result/daily.js";
export { showMissed } from "./room/result/missed.js";
export { Result } from "./room/result/result.js";
export { openSheet } from "./room/result/sheet.js";
export { doorScreen } from "./start/door.js";
export { outsideScreen } from "./start/outside.js";
