// rummy_bots.games.romme.expert.prospects.
#pragma once
#include "laying.h"

struct Prospects {
  int loose = 99, points = 0;
  Mask once, twice, fitting, gains[3], openers = 0;
  Places pairs{};
};

inline Mask openers(int missing, Mask loose, const Places& pairs, Mask ends, int jokers, const Shapes& shapes) {
  if (missing > 33) return 0;
  Mask enough = worth_at_least((missing + 2) / 3), found = shapes.reaching(pairs, missing);
  if (found || (ends && missing <= JOKER_POINTS)) found |= WILD;
  if (jokers) found |= shapes.partners(loose & enough) & (enough | above(enough) | below(enough));
  return found | (ends & worth_at_least(missing));
}

inline Prospects prospects(const Arrangements& ways, Mask discard, const Ends& table, const Shapes& shapes,
                           int opening) {
  Prospects best;
  Mask cells[26]{}, *reach = cells + 2, wild = WILD | table.swaps;
  int considered = 0;
  for (const Arrangement& way : ways) {
    if (discard & ~way.rest.once) continue;
    Bag rest = way.rest;
    rest.remove(discard);
    Places pairs = shapes.places(rest.once);
    Mask sets = way.ends.sets | table.sets;
    Mask low = way.ends.low | table.low, high = way.ends.high | table.high;
    int worth = way.points ? way.points + rest.jokers * JOKER_POINTS : 0;
    for (int place = 0; place < 4; place++) best.pairs[place] |= pairs[place];
    best.points = std::max(best.points, worth);
    if (worth < opening)
      best.openers |= openers(opening - worth, rest.once, pairs,
                              (way.ends.low & ~15ull) | way.ends.high | way.ends.sets, rest.jokers, shapes);

    Mask fitting = shapes.laid_off(rest.once, low, high, sets | table.swaps);
    int loose = way.loose - !!discard - count(fitting);
    rest.remove(fitting);
    reach[loose] |= low | high | (sets & ~fitting) | wild;
    if (loose) {
      reach[loose - 1] |= shapes.bridges(rest.once, low, high) | shapes.between(fitting, rest.once);
      if (rest.jokers || fitting & table.swaps) reach[loose - 1] |= shapes.partners(rest.once);
      if (Mask rest_pairs = shapes.outs(rest.once)) reach[loose - 2] |= rest_pairs | wild;
    }
    if (loose < best.loose) best.loose = loose, best.once = rest.once, best.twice = rest.twice, best.fitting = fitting;
    if (++considered == 4) break;
  }
  best.gains[2] = reach[best.loose - 2];
  best.gains[1] = best.gains[2] | reach[best.loose - 1];
  best.gains[0] = best.gains[1] | reach[best.loose];
  return best;
}
