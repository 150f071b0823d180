// A greedy stand-in for the engine's solver: lays an arrangement's melds, then whatever else fits.
#pragma once
#include <optional>
#include <span>

#include "shapes.h"

constexpr int JOKER_POINTS = 9;

// The hand of the seat on turn and the table, after it has laid some cards.
struct Plan {
  Bag hand;
  bool opened = false;
  int melds = 0;
  Meld table[36];
  Ends ends;
  int cards = 0;

  void tally(const Rules& rules) {
    ends = {}, cards = 0;
    for (int place = 0; place < melds; place++) ends |= table[place].ends(rules), cards += table[place].size;
  }
};

// Lays one more of the `free` cards if it can: a swap, a lay-off, then a joker with a pair, as a bridge or alone.
inline bool lay_one(Plan& plan, Mask free, bool may_swap, const Rules& rules) {
  Bag& hand = plan.hand;
  Mask naturals = hand.once & free;
  auto extend = [&](Meld& meld, Mask card, int step) { return meld.extend(card, step), hand.remove(card), true; };
  std::span melds(plan.table, plan.melds);
  if (naturals & plan.ends.cards())
    for (bool swapping : {true, false})
      for (Meld& meld : melds) {
        Ends ends = meld.ends(rules);
        if (Mask card = lowest(ends.swaps & naturals); card && swapping && may_swap) {
          meld.naturals |= card, meld.jokers--, hand.remove(card), hand.jokers++;
          return plan.ends |= meld.ends(rules), true;
        }
        if (Mask card = lowest((ends.low | ends.high | ends.sets) & naturals); card && !swapping)
          return extend(meld, card, card == ends.low ? -1 : 1), plan.ends |= meld.ends(rules), true;
      }
  if (!(hand.cards() & free & WILD)) return false;
  if (plan.opened && !(rules.final_discard && hand.size() == 3))
    for (Mask left = naturals; left; left &= left - 1)
      for (const Piece& piece : SHAPES[rules.ace].pieces[std::countr_zero(left)])
        if (piece.meld.jokers && !(piece.meld.naturals & ~naturals)) {
          plan.table[plan.melds++] = piece.meld, hand.remove(piece.meld.naturals | WILD);
          return plan.ends |= piece.ends, true;
        }
  for (bool bridging : {true, false})
    for (Meld& meld : melds)
      for (int step : {1, -1}) {
        if (!meld.takes_joker(step, rules)) continue;
        Meld longer = meld;
        longer.extend(WILD, step);
        Ends ends = longer.ends(rules);
        if (!bridging || (step < 0 ? ends.low : ends.high) & naturals)
          return extend(meld, WILD, step), plan.ends |= ends, true;
      }
  return false;
}

// Lays those of the arrangement's melds that are in `chosen`, and then any of the `free` cards.
inline std::optional<Plan> laid(const Plan& before, const Arrangement& way, int chosen, Mask free, const Rules& rules) {
  for (bool may_swap : {true, false}) {
    Plan plan = before;
    int points = 0, longest = 0;
    for (int place = 0; place < way.melds; place++)
      if (const Meld& meld = *way.pieces[place]; chosen >> place & 1) {
        plan.table[plan.melds++] = meld, plan.ends |= meld.ends(rules), plan.opened = true;
        plan.hand.remove(meld.naturals), plan.hand.jokers -= meld.jokers;
        points += meld.points(), longest = std::max<int>(longest, meld.size);
      }
    bool whole_hand = rules.whole_hand_opens && count(plan.hand.once) + count(plan.hand.twice) <= 1;
    if (free & WILD) points += JOKER_POINTS * plan.hand.jokers;
    if (plan.opened && !before.opened && points < rules.opening && !whole_hand) return {};
    if (rules.final_discard && !plan.hand.size() && longest == 3) return {};
    if (plan.opened || rules.lay_off_unopened)
      while (lay_one(plan, free, may_swap && free & WILD, rules)) {
      }
    if (plan.hand.jokers <= before.hand.jokers) return plan;
  }
  return {};
}

// The plan that lays the most of the `free` cards, and the arrangement behind it.
inline std::pair<Plan, Arrangement> fullest(const Plan& before, const Rules& rules, Mask free = NATURAL | WILD) {
  Bag hand = before.hand;
  if (!(free & WILD)) hand.jokers = 0;
  std::pair best{before, Arrangement{}};
  auto cost = [&](const Plan& plan) { return 1000 * plan.hand.size() + plan.hand.penalties(rules); };
  int least = cost(before), tries = 0;
  for (const Arrangement& way : arrangements(hand, SHAPES[rules.ace])) {
    bool hopeless = way.points + JOKER_POINTS * way.rest.jokers < rules.opening && way.loose > 1;
    if (!before.opened && hopeless && (way.melds || !rules.lay_off_unopened)) continue;
    if (auto plan = laid(before, way, -1, free, rules); plan && cost(*plan) < least)
      least = cost(*plan), best = {*plan, way};
    if (++tries == 12) break;
  }
  best.first.tally(rules);
  return best;
}
