// The one place that knows all: it registers the games, connects the socket to the screens, and starts the page.

import { applyAppearance } from "./features/appearance/appearance.js";
import { followDailyDeals } from "./features/daily/tries.js";
import { witness } from "./features/fair/witness.js";
import { awaitInstallPrompt } from "./features/install/chance.js";
import { keepNotified } from "./features/push/subscription.js";
import * as games from "./games/index.js";
import * as socket from "./net/socket.js";
import { record } from "./screens/room/journal.js";
import { showScreens } from "./screens/screens.js";
import { keepScreenAwake } from "./screens/wake-lock.js";
import { followAddress } from "./state/entrances.js";
import { restoreLists } from "./state/kept.js";
import { stayConnected } from "./state/session.js";
import * as store from "./state/state.js";
import { watchForUpgrades } from "./state/upgrade.js";
import { followDrags } from "./table/drag.js";
import { showView } from "./table/follow.js";
import { onceLoaded, registerGames } from "./table/games.js";
import { followKeys } from "./table/keys.js";

/** @import {View} from "./net/wire.js" */

/** @param {View} view */
function receive(view) {
  witness(view, socket.request);
  showView(view, record(view));
}

registerGames(games);
awaitInstallPrompt();
// For the browser's console, and for tests.
Object.assign(rummy, { socket, store });

rummy.ready.then(() => {
  applyAppearance();
  showScreens();
  followDrags();
  followKeys();
  watchForUpgrades();
  keepScreenAwake();
  keepNotified();
  followDailyDeals();
  stayConnected(onceLoaded(receive));
  followAddress();
  restoreLists();
});
