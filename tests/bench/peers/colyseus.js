// Draw and discard with hidden hands on Colyseus, with its default transport.
// Usage: node colyseus.js PORT [REDIS_URL]. With a Redis, each move is stored there before anybody is told of it.

import { randomInt } from "node:crypto";
import { Room, Server } from "@colyseus/core";
import { StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Redis } from "ioredis";
import { HAND_SIZE, PACK, SEATS } from "./cards.js";

const Seat = schema({ count: t.uint8(), hand: t.array("string").view() }, "Seat");
const Table = schema(
  { step: t.uint32(), turn: t.uint8(), drawn: t.boolean(), stock: t.uint8(), top: t.string(), seats: t.array(Seat) },
  "Table",
);

// One script for the room and its log, on one connection on which waiting commands share a write and an fsync.
const redis = process.argv[3] && new Redis(process.argv[3], { enableAutoPipelining: true });
const lua = "redis.call('SET', KEYS[1], ARGV[1]) return redis.call('RPUSH', KEYS[2], ARGV[2])";
if (redis) redis.defineCommand("commit", { numberOfKeys: 2, lua });

function shuffled(cards) {
  for (let last = cards.length - 1; last > 0; last--) {
    const other = randomInt(last + 1);
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
  return cards;
}

class DrawRoom extends Room {
  maxClients = SEATS;

  onCreate() {
    // Each move is sent at once, so the default patch timer of 50 ms would only add delay and idle work. With no
    // timer at all Colyseus ticks each room's clock 60 times a second; a slow one is the cheapest setting.
    this.patchRate = 10_000;
    this.stock = shuffled([...PACK]);
    this.pile = [this.stock.pop()];
    this.state = new Table({ step: 0, turn: 0, drawn: false, top: this.pile[0] });
    for (let seat = 0; seat < SEATS; seat++) {
      this.state.seats.push(new Seat({ count: HAND_SIZE, hand: this.stock.splice(0, HAND_SIZE) }));
    }
    this.state.stock = this.stock.length;
    this.onMessage("draw", (client) => this.draw(client.userData));
    this.onMessage("discard", (client, index) => this.discard(client.userData, index));
  }

  onJoin(client) {
    client.userData = this.clients.length - 1;
    client.view = new StateView();
    client.view.add(this.state.seats[client.userData]);
  }

  draw(seat) {
    if (seat !== this.state.turn || this.state.drawn) return;
    this.state.seats[seat].hand.push(this.stock.pop());
    this.moved(seat);
  }

  discard(seat, index) {
    const { hand } = this.state.seats[seat];
    if (seat !== this.state.turn || !this.state.drawn || !hand[index]) return;
    this.pile.push(...hand.splice(index, 1));
    if (this.stock.length === 0) this.stock = shuffled(this.pile.splice(0, this.pile.length - 1));
    this.state.top = this.pile.at(-1);
    this.state.turn = (seat + 1) % SEATS;
    this.moved(seat);
  }

  moved(seat) {
    this.state.step += 1;
    this.state.drawn = !this.state.drawn;
    this.state.stock = this.stock.length;
    this.state.seats[seat].count = this.state.seats[seat].hand.length;
    if (redis) this.store(seat).then(() => this.broadcastPatch());
    else this.broadcastPatch();
  }

  store(seat) {
    const { step, turn, drawn, top, seats } = this.state;
    const hands = seats.map(({ hand }) => hand.toArray());
    const room = JSON.stringify({ step, turn, drawn, hands, stock: this.stock, pile: this.pile });
    return redis.commit(`room:${this.roomId}`, `log:${this.roomId}`, room, JSON.stringify({ seat, drawn, top }));
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("draw", DrawRoom);
await server.listen(Number(process.argv[2]), "127.0.0.1");
