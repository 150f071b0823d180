// Draw and discard with hidden hands on boardgame.io, with its default in-memory store. Usage: node boardgame.js PORT

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";
import { HAND_SIZE, PACK, SEATS } from "./cards.js";

function setup({ random }) {
  const stock = random.Shuffle(PACK);
  const hands = Array.from({ length: SEATS }, () => stock.splice(0, HAND_SIZE));
  return { hands, pile: [stock.pop()], stock, drawn: false };
}

function draw({ G, playerID }) {
  if (G.drawn) return INVALID_MOVE;
  G.hands[playerID].push(G.stock.pop());
  G.drawn = true;
}

function discard({ G, playerID, events, random }, index) {
  if (!G.drawn || !G.hands[playerID][index]) return INVALID_MOVE;
  G.pile.push(...G.hands[playerID].splice(index, 1));
  G.drawn = false;
  if (G.stock.length === 0) G.stock = random.Shuffle(G.pile.splice(0, G.pile.length - 1));
  events.endTurn();
}

const game = {
  name: "draw",
  setup,
  // Moves that touch secret state run on the server only.
  moves: { draw: { move: draw, client: false }, discard: { move: discard, client: false } },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID] ?? [],
    counts: G.hands.map((hand) => hand.length),
    stock: G.stock.length,
    top: G.pile.at(-1),
    drawn: G.drawn,
  }),
  disableUndo: true,
};

// `port` goes to Node's listen() as it is, which is the only way to name an address.
Server({ games: [game], origins: [] }).run({ port: { host: "127.0.0.1", port: Number(process.argv[2]) } });
