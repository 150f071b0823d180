// rummy_bots.games.romme.expert.features, number for number. tests/bots/test_features.py holds the two equal.
#pragma once
#include "network.h"
#include "prospects.h"
#include "round.h"

inline void append(Features& features, auto... values) { ((features.values[features.size++] = values), ...); }

// Sets the features that only the extended network reads.
inline void extras(Features& features, const Round& round, const Plan& plan, Mask discard) {
  const Rules& rules = round.rules;
  float rivals = rules.seats - 1, claims = 0, unopened = 0, flat = rules.unopened_penalty / 100.f;
  int best = 9999;
  for (int steps = 1; steps < rules.seats; steps++) {
    const Seat& rival = round.seat(steps);
    claims += rival.claims, unopened += !rival.opened, best = std::min(best, rival.score);
  }
  float last = rules.match_rounds ? 1.f / std::max(rules.match_rounds - round.number + 1, 1) : 0;
  bool pays_flat = flat && !plan.opened;
  int hand = plan.hand.penalties(rules) - (discard ? penalty(discard, rules) : 0);
  features.size = BASIC;
  append(features, rules.claims > 0, round.seat().claims / 3.f, claims / rivals / 3, round.ahead / rivals,
         round.ahead && plan.hand.size() > round.seat().hand.size(), pays_flat, pays_flat * flat,
         pays_flat * hand / 50.f, flat * unopened / rivals, rules.winner_collects, last, last == 1,
         std::clamp((best - round.seat().score) / 50.f * std::sqrt(last), -2.f, 2.f));
}

inline Features surroundings(const Round& round) {
  const Rules& rules = round.rules;
  float rivals = rules.seats - 1, opened = 0, cards = 0, held = 0, with[24]{};
  int fewest = 99, waiting = 8, best = 9999, worst = 0, scores = 0, own = round.seat().score;
  for (int steps = 1; steps < rules.seats; steps++) {
    const Seat& rival = round.seat(steps);
    int size = rival.hand.size();
    opened += rival.opened, cards += size, with[size]++, fewest = std::min(fewest, size);
    held += rival.opened ? 0 : rival.held.size();
    if (size < 5) waiting = std::min(waiting, rival.waiting);
    best = std::min(best, rival.score), worst = std::max(worst, rival.score), scores += rival.score;
  }
  float ending = std::max(1 - round.stock.size() / 6.f / rules.seats, 0.f);
  auto hundreds = [](float points) { return std::clamp(points / 100, -2.f, 2.f); };
  Features features;
  append(features, rules.doubling == ONE_TURN, rules.doubling == NO_DISCARD, rules.opening / 40.f,
         rules.lay_off_unopened, rules.final_discard, rules.decks - 1, rules.jokers / 6.f, rules.take_discard == FREE,
         1 / rivals, std::min(round.turns / 10.f / rules.seats, 2.f), ending * round.may_rebuild(),
         ending * !round.may_rebuild(), opened / rivals, cards / rivals / 10, fewest / 10.f,
         1.f / round.seat(1).hand.size(), round.seat(1).opened, round.seat(rivals).hand.size() / 10.f, with[1], with[2],
         with[3], with[4] + with[5] + with[6], held / 4, waiting / 8.f, round.live().jokers / 4.f, hundreds(best - own),
         hundreds(scores / rivals - own), hundreds((rules.match_points - worst) / 2.f),
         hundreds((rules.match_points - own) / 2.f));
  return features;
}

struct Knowledge {
  const Round& round;
  Bag live = round.live(), buried = round.buried();
  Features around = surroundings(round);
};

struct Outlook {
  const Knowledge& known;
  const Plan& plan;
  const Round& round = known.round;
  const Rules& rules = round.rules;
  const Shapes& shapes = SHAPES[rules.ace];
  Arrangements ways = arrangements(plan.hand, shapes);
  int opening = plan.opened ? 0 : rules.opening;
  bool doubles = rules.doubling == ONE_TURN && !round.seat().laid && plan.cards == round.table.cards;
  float share = 5.f / std::max(known.live.size(), 1);
  Features shared = known.around;

  Outlook(const Knowledge& known, const Plan& plan) : known(known), plan(plan) {
    float near = 0, lay_offs = chance(plan.ends.cards());
    for (int steps = 1; steps < rules.seats; steps++)
      if (float cards = round.seat(steps).hand.size(); lays_off(steps)) near += 1 / (cards * cards);
    float fresh = chance(plan.ends.cards() & ~round.table.ends.cards());
    append(shared, plan.opened, doubles, lay_offs, lay_offs * near, 2 * chance(plan.ends.swaps), plan.cards / 30.f,
           2 * fresh, 2 * fresh * near);
  }

  bool lays_off(int steps) const { return round.seat(steps).opened || rules.lay_off_unopened; }
  float chance(Mask draws) const { return known.live.among(draws) * share; }

  Features features(Mask discard) const {
    Bag hand = plan.hand;
    hand.remove(discard);
    bool loose_somewhere = !discard || std::ranges::any_of(ways, [&](auto& way) { return way.rest.once & discard; });
    auto [loose, points, once, twice, fitting, gains, openers, pairs] =
        loose_somewhere ? prospects(ways, discard, plan.ends, shapes, opening)
                        : prospects(arrangements(hand, shapes), 0, plan.ends, shapes, opening);
    float one = chance(gains[0]), two = chance(gains[1]), three = chance(gains[2]);
    float out = std::min(std::array{5.f, one, two, three, 0.f}[std::min(loose, 4)], 2.f);
    int missing = std::max(opening - points, 0), dearest = 0;
    for (Mask left = once; left; left &= left - 1) dearest = std::max(dearest, penalty(lowest(left), rules));
    Mask partners = shapes.partners(once), coupled = once & shapes.between(once, known.live.once),
         high = worth_at_least(8);
    Features features = shared;
    append(features, hand.size() / 10.f, hand.penalties(rules) / 50.f, Bag{once, twice}.penalties(rules) / 30.f,
           dearest / 10.f, loose / 5.f, loose == 0, loose == 1, loose == 2, loose == 3, count(once ^ coupled) / 3.f,
           count(coupled & high) / 3.f, count(twice) / 2.f, count(fitting) / 3.f, hand.jokers / 2.f,
           count(fitting & plan.ends.swaps), missing > 0, missing / 30.f, missing ? chance(openers) : 0, one, two,
           three, out, out * doubles, std::array{one, two, three, 0.f}[std::min(loose, 3)],
           chance(shapes.reaching(pairs, 0)), chance(shapes.reaching(pairs, 18)), chance(shapes.reaching(pairs, 27)),
           known.buried.among(gains[0]) / 6.f, chance(partners) / 3, chance(partners & high) / 2);
    if (discard)
      gift(features, discard);
    else
      append(features, 1, 0, 0, 0, 0, 0, 0);
    return extras(features, round, plan, discard), features;
  }

  void gift(Features& features, Mask card) const {
    const Seat& next = round.seat(1);
    bool fits = card & (plan.ends.cards() | WILD);
    Mask possible = known.live.once & ~next.spurned;
    float danger = known.live.among(shapes.between(card & NATURAL, possible) & possible) / 7.f / rules.decks;
    append(features, 0, fits, float(fits && lays_off(1)) / next.hand.size(),
           !!(card & (shapes.outs(next.held.once) | WILD)) + !!(card & shapes.partners(next.held.once)) / 2.f, danger,
           danger * !!(card & worth_at_least(8)),
           !!(card & next.spurned) + !!(card & shapes.partners(next.spurned & NATURAL)) / 2.f);
  }
};
