// Melds on the practice table, and the cards that they take.
#pragma once
#include "masks.h"

struct Ends {
  Mask low = 0, high = 0, sets = 0, swaps = 0;

  Mask cards() const { return low | high | sets | swaps; }
  void operator|=(const Ends& other) { low |= other.low, high |= other.high, sets |= other.sets, swaps |= other.swaps; }
};

struct Meld {
  Mask naturals;
  int8_t suit;  // -1 for a set
  int8_t first, size, jokers;

  int last() const { return first + size - 1; }
  bool has_room(int step, const Rules& rules) const {
    if (suit < 0 || size == 13) return size < 4;
    return rules.ace == AROUND || (step < 0 ? first > 1 : last() < 13 + rules.ace);
  }
  Mask beside(int step) const { return card_of(step < 0 ? first - 1 : last() + 1, suit); }

  Ends ends(const Rules& rules) const {
    if (suit < 0) {
      Mask missing = 15 * card_of(first, 0) ^ naturals;
      bool swaps = jokers && !(rules.full_set && count(missing) > 1);
      return {0, 0, size < 4 ? missing : 0, swaps ? missing : 0};
    }
    Mask faces = 0;
    for (int rank = first; jokers && rank <= last(); rank++) faces |= card_of(rank, suit);
    return {has_room(-1, rules) ? beside(-1) : 0, has_room(1, rules) ? beside(1) : 0, 0, faces & ~naturals};
  }

  bool takes_joker(int step, const Rules& rules) const {
    if (!has_room(step, rules) || (rules.jokers_in_meld == ONE && jokers)) return false;
    if (rules.jokers_in_meld != APART) return true;
    return 2 * (jokers + 1) <= size + 1 && (suit < 0 || naturals & card_of(step < 0 ? first : last(), suit));
  }

  void extend(Mask card, int step) {
    naturals |= card & NATURAL, jokers += card == WILD, size++;
    if (suit >= 0 && step < 0) first = first == 1 ? 13 : first - 1;
  }

  int points() const {
    int sum = 0;
    for (int place = 0; place < size; place++) {
      int rank = suit < 0 ? first : (first + place - 1) % 13 + 1;
      sum += rank > 1 ? std::min(rank, 10) : suit >= 0 && place == 0 ? 1 : 11;
    }
    return sum;
  }
};
