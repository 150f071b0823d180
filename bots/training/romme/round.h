// A round at the practice table, with what rummy_bots.games.romme.memory would remember of it.
#pragma once
#include <functional>

#include "laying.h"

struct Seat {
  Bag hand, held;
  bool opened = false, laid = false;
  Mask spurned = 0;
  int waiting = 0, takes = 0, score = 0, claims = 0;
};

struct Round {
  Rules rules;
  std::vector<Seat> seats;
  std::vector<Mask> stock, pile;
  Plan table;
  int turn, turns = 0, rebuilds = 0;
  Mask taken = 0;
  bool over = false, doubled = false;
  int number = 1;
  // While a seat is asked whether it claims the discard, `turn` is that seat, and `ahead` seats play before it.
  std::function<bool(const Round&)> claims;
  int ahead = 0;

  Round(const Rules& rules, const std::vector<int>& scores, int first, Luck& luck)
      : rules(rules), seats(rules.seats), turn(first % rules.seats) {
    for (int card = 0; card < 52 * rules.decks + rules.jokers; card++)
      stock.push_back(card < 52 * rules.decks ? 1ull << card % 52 : WILD);
    shuffle(luck);
    for (int seat = 0; seat < rules.seats; seat++) {
      seats[seat].score = scores[seat], seats[seat].claims = rules.claims;
      for (int card = 0; card < rules.hand_size; card++) seats[seat].hand.add(top_of(stock));
    }
    pile = {top_of(stock)};
  }

  const Seat& seat(int steps_on = 0) const { return seats[(turn + steps_on) % rules.seats]; }
  bool may_take() const {
    return rules.take_discard != NEVER && (rules.take_discard != AFTER_OPENING || seat().opened);
  }
  bool may_rebuild() const { return rebuilds < rules.stock_rebuilds; }

  // Nothing laid yet, with this card in the hand too.
  Plan idle(Mask card = 0) const {
    Plan plan = table;
    plan.hand = seat().hand, plan.hand.add(card), plan.opened = seat().opened;
    return plan;
  }

  Mask discardable(const Bag& hand, Mask taken) const {
    Mask allowed = hand.cards() & ~(rules.throw_back ? 0 : taken) & ~(rules.discard_joker ? 0 : WILD);
    return allowed ? allowed : hand.cards();
  }

  Bag buried() const {
    Bag bag;
    for (Mask card : pile) bag.add(card);
    return bag;
  }

  Bag live() const {
    Bag bag;
    for (Mask card : stock) bag.add(card);
    for (int steps = 1; steps < rules.seats; steps++) {
      Bag hidden = seat(steps).hand, held = seat(steps).held;
      hidden.remove(held.once), hidden.remove(held.twice);
      bag.add(hidden.once), bag.add(hidden.twice), bag.jokers += hidden.jokers - held.jokers;
    }
    return bag;
  }

  void draw(bool take) {
    Seat& own = seats[turn];
    if (!take) own.spurned |= pile.back(), offer();
    Mask card = top_of(take ? pile : stock);
    own.hand.add(card), own.held.add(taken = take ? card : 0), own.takes = take ? own.takes + 1 : 0;
  }

  void finish(const Plan& plan, Mask discard, Luck& luck) {
    Seat& own = seats[turn];
    bool lays = plan.hand.size() < own.hand.size();
    Bag after = plan.hand;
    if (after.size() <= 1) {
      over = true, own.hand = {};
      doubled = rules.doubling == ONE_TURN ? !own.laid : rules.doubling == NO_DISCARD && !after.size();
      return;
    }
    after.remove(discard);
    own.held.remove(own.held.once & ((own.hand.once ^ after.once) | (own.hand.twice ^ after.twice)));
    own.held.once &= after.once, own.held.jokers = std::max(own.held.jokers - own.hand.jokers + after.jokers, 0);
    own.hand = after, own.opened = plan.opened, own.laid |= lays, own.spurned |= discard;
    own.waiting = lays ? 1 : own.waiting + 1;
    table = plan, pile.push_back(discard), turn = (turn + 1) % rules.seats, taken = 0;
    over = ++turns >= 60 * rules.seats || (stock.empty() && !(may_rebuild() && pile.size() > 1));
    if (stock.empty() && !over) pile.pop_back(), stock = pile, pile = {discard}, shuffle(luck), rebuilds++;
  }

  // What the finished round adds to each score.
  std::vector<int> gains() const {
    std::vector<int> gains;
    int sum = 0, winner = -1;
    for (const Seat& each : seats) {
      if (!each.hand.size()) winner = gains.size();
      bool flat = rules.unopened_penalty && !each.opened && each.hand.size();
      gains.push_back((flat ? rules.unopened_penalty : each.hand.penalties(rules)) << doubled), sum += gains.back();
    }
    if (rules.winner_collects && winner >= 0) gains[winner] = -sum;
    return gains;
  }

 private:
  // Gives the discard, and a card from the stock, to the nearest seat that claims it.
  void offer() {
    if (!turns || stock.size() < 3) return;
    int on_turn = turn;
    for (ahead = 1; ahead < rules.seats - 1; ahead++) {
      Seat& other = seats[turn = (on_turn + ahead) % rules.seats];
      if (!other.claims || !claims(*this)) continue;
      other.held.add(pile.back()), other.hand.add(top_of(pile)), other.hand.add(top_of(stock)), other.claims--;
      break;
    }
    turn = on_turn, ahead = 0;
  }

  void shuffle(Luck& luck) {
    for (int place = stock.size() - 1; place > 0; place--) std::swap(stock[place], stock[pick(luck, place + 1)]);
  }

  static Mask top_of(std::vector<Mask>& cards) {
    Mask card = cards.back();
    return cards.pop_back(), card;
  }
};
