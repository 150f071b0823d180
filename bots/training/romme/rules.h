// The switches of rummy_engine.rules, and the tables at which the learner practises.
#pragma once
#include <algorithm>
#include <array>
#include <random>

using Luck = std::mt19937_64;
inline int pick(Luck& luck, int count) { return luck() % count; }
inline float uniform(Luck& luck) { return (luck() >> 40) / float(1 << 24); }

enum Ace { LOW, LOW_OR_HIGH, AROUND };
enum JokersInMeld { ONE, APART, ANY };
enum Take { FREE, AFTER_OPENING, NEVER, MUST_LAY };
enum Doubling { NO_DISCARD, ONE_TURN, NONE };

struct Rules {
  int seats = 4, decks = 2, jokers = 2, hand_size = 13, opening = 40, ace = LOW_OR_HIGH, ace_penalty = 11;
  int joker_penalty = 20, jokers_in_meld = ONE, take_discard = FREE, doubling = NO_DISCARD, stock_rebuilds = 1;
  int match_points = 200;
  bool lay_off_unopened = false, full_set = false, throw_back = true, discard_joker = true, final_discard = false;
  bool whole_hand_opens = false;
  int claims = 0, unopened_penalty = 0, winner_collects = 0, match_rounds = 0;  // 0 where the engine has null
};
constexpr int NO_LIMIT = 10000;  // of points

constexpr Rules ROMME;
constexpr Rules CLASSIC{.seats = 2,
                        .decks = 1,
                        .jokers = 0,
                        .hand_size = 10,
                        .opening = 0,
                        .ace = LOW,
                        .ace_penalty = 1,
                        .doubling = ONE_TURN,
                        .stock_rebuilds = 99,
                        .match_points = 100,
                        .lay_off_unopened = true};
constexpr Rules FAMILY{.jokers = 6,
                       .jokers_in_meld = APART,
                       .doubling = ONE_TURN,
                       .stock_rebuilds = 99,
                       .match_points = 500,
                       .full_set = true,
                       .throw_back = false,
                       .discard_joker = false,
                       .final_discard = true,
                       .whole_hand_opens = true};

constexpr Rules KLOPFEN = [](Rules rules) { return rules.claims = 3, rules; }(FAMILY);

// A preset at any table size, with none, a few or many switches changed.
inline Rules any_rules(Luck& luck) {
  while (true) {
    Rules rules = std::array{ROMME, CLASSIC, FAMILY}[pick(luck, 3)];
    rules.seats = 2 + pick(luck, 5);
    if (rules.decks == 1) rules.hand_size = rules.seats == 2 ? 10 : rules.seats <= 4 ? 7 : 6;
    float often = std::array{0.f, .15f, .4f}[pick(luck, 3)];
    auto vary = [&](auto& value, int least, int most) {
      if (uniform(luck) < often) value = least + pick(luck, most - least + 1);
    };
    vary(rules.decks, 1, 2), vary(rules.jokers, 0, 6), vary(rules.hand_size, 6, 14), vary(rules.opening, 0, 51);
    vary(rules.ace, LOW, AROUND), vary(rules.ace_penalty, 1, 25), vary(rules.joker_penalty, 1, 50);
    vary(rules.jokers_in_meld, ONE, ANY), vary(rules.take_discard, FREE, MUST_LAY);
    vary(rules.doubling, NO_DISCARD, NONE), vary(rules.stock_rebuilds, 0, 3), vary(rules.match_points, 50, 600);
    for (bool* flag : {&rules.lay_off_unopened, &rules.full_set, &rules.throw_back, &rules.discard_joker,
                       &rules.final_discard, &rules.whole_hand_opens})
      vary(*flag, 0, 1);
    bool playable = 52 * rules.decks + rules.jokers - rules.seats * rules.hand_size >= 10;
    if (playable && !(rules.final_discard && rules.doubling == NO_DISCARD)) return rules;
  }
}

// The same rules with at least one of the switches that only the extended network reads.
inline Rules extended(Rules rules, Luck& luck) {
  while (!(rules.claims || rules.unopened_penalty || rules.winner_collects || rules.match_rounds)) {
    if (!pick(luck, 4)) rules.claims = 1 + pick(luck, 3);
    if (!pick(luck, 3)) rules.unopened_penalty = 25 + pick(luck, 176);
    if (!pick(luck, 4)) rules.winner_collects = true;
    if (!pick(luck, 2)) rules.match_rounds = 1 + pick(luck, pick(luck, 4) ? 6 : 30);
  }
  if (rules.match_rounds && pick(luck, 2)) rules.match_points = NO_LIMIT;
  return rules;
}
