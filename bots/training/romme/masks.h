// rummy_bots.masks: a set of cards is a number with four bits to a rank, and a card is a set of one.
#pragma once
#include <array>
#include <bit>
#include <cstdint>

#include "rules.h"

using Mask = uint64_t;
constexpr Mask WILD = 1ull << 52, NATURAL = WILD - 1, CLUBS = NATURAL / 15;

inline int count(Mask mask) { return std::popcount(mask); }
inline Mask lowest(Mask mask) { return mask & -mask; }
inline int rank_of(Mask card) { return std::countr_zero(card) / 4 + 1; }
inline Mask card_of(int rank, int suit) { return 1ull << ((rank + 12) % 13 * 4 + suit); }
inline Mask above(Mask mask) { return (mask << 4 | mask >> 48) & NATURAL; }
inline Mask below(Mask mask) { return mask >> 4 | (mask & 15) << 48; }

inline std::array<Mask, 3> other_suits(Mask mask) {
  return {(mask & 7 * CLUBS) << 1 | (mask >> 3 & CLUBS), (mask & 3 * CLUBS) << 2 | (mask >> 2 & 3 * CLUBS),
          (mask & CLUBS) << 3 | (mask >> 1 & 7 * CLUBS)};
}

// The cards that count at least so many points towards the opening.
inline Mask worth_at_least(int points) {
  return points > 11    ? 0
         : points == 11 ? 15
         : points <= 2  ? NATURAL
                        : 15 | NATURAL >> 4 * (points - 1) << 4 * (points - 1);
}

inline int penalty(Mask card, const Rules& rules) {
  return card == WILD ? rules.joker_penalty : card < 16 ? rules.ace_penalty : std::min(rank_of(card), 10);
}

struct Bag {
  Mask once = 0, twice = 0;
  int jokers = 0;

  bool operator==(const Bag&) const = default;
  int among(Mask mask) const { return count(mask & once) + count(mask & twice) + (mask & WILD ? jokers : 0); }
  int size() const { return among(NATURAL | WILD); }
  Mask cards() const { return once | (jokers ? WILD : 0); }

  void add(Mask mask) {
    jokers += mask >> 52, mask &= NATURAL;
    twice |= once & mask, once |= mask;
  }

  void remove(Mask mask) {
    jokers -= mask >> 52, mask &= NATURAL;
    once ^= mask & ~twice, twice &= ~mask;
  }

  int penalties(const Rules& rules) const {
    int sum = jokers * rules.joker_penalty;
    for (Mask left : {once, twice})
      for (; left; left &= left - 1) sum += penalty(lowest(left), rules);
    return sum;
  }
};
