// rummy_bots.games.romme.hard, the sparring partner.
#pragma once
#include "round.h"

inline bool lays(const Plan& plan, const Plan& before, Mask card) {
  return plan.hand.among(card) < before.hand.among(card);
}

inline bool worth_taking(const Round& round) {
  const Rules& rules = round.rules;
  Mask top = round.pile.back();
  Plan with = round.idle(top), plan = fullest(with, rules).first;
  if (rules.take_discard == MUST_LAY && !lays(plan, with, top)) return false;
  if (plan.hand != with.hand) return plan.hand.size() <= fullest(round.idle(), rules).first.hand.size();
  const Shapes& shapes = SHAPES[rules.ace];
  return !with.opened && arrangements(with.hand, shapes)[0].loose <= arrangements(round.seat().hand, shapes)[0].loose;
}

inline bool worth_claiming(const Round& round) {
  const Shapes& shapes = SHAPES[round.rules.ace];
  const Bag& hand = round.seat().hand;
  Mask top = round.pile.back();
  if (!(top & (shapes.partners(hand.once) | WILD))) return false;
  return arrangements(round.idle(top).hand, shapes)[0].loose < arrangements(hand, shapes)[0].loose;
}

inline Mask least_likely(const Round& round, const Plan& plan) {
  const Shapes& shapes = SHAPES[round.rules.ace];
  Arrangement best = arrangements(plan.hand, shapes)[0];
  Mask low = plan.ends.low, high = plan.ends.high, chosen = 0;
  Mask fitting = shapes.laid_off(best.rest.once, low, high, plan.ends.sets | plan.ends.swaps);
  Bag seen = plan.hand;
  if (!round.pile.empty()) seen.add(round.pile.back());
  for (int place = 0; place < plan.melds; place++) seen.add(plan.table[place].naturals);
  int least = 1 << 30;
  for (Mask left = round.discardable(plan.hand, round.taken); left; left &= left - 1) {
    Mask card = lowest(left);
    Mask outs = shapes.between(card & NATURAL, best.rest.once) |
                shapes.bridges(card, low | best.ends.low, high | best.ends.high);
    int chance = card == WILD               ? 200
                 : !(card & best.rest.once) ? 100
                 : card & best.rest.twice   ? 0
                 : card & fitting           ? 50
                                            : round.rules.decks * count(outs) - seen.among(outs);
    int keep = 100000 * (card == round.taken) + 100 * chance - penalty(card, round.rules);
    if (keep < least) least = keep, chosen = card;
  }
  return chosen;
}

inline void play_hard(Round& round, Luck& luck) {
  round.draw(round.may_take() && worth_taking(round));
  Plan plan = fullest(round.idle(), round.rules).first;
  round.finish(plan, plan.hand.size() > 1 ? least_likely(round, plan) : 0, luck);
}
