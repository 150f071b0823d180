// rummy_bots.games.romme.shapes and rummy_bots.games.romme.arrangements.
#pragma once
#include <map>
#include <vector>

#include "melds.h"

struct Piece {
  Meld meld;
  int points;
  Ends ends;
};

// The cards that complete a meld, by their place in it: first, middle or last of a run, or in a set.
using Places = std::array<Mask, 4>;

struct Shapes {
  static constexpr int DEAREST = 33;
  Places worth[DEAREST + 1]{};
  Mask firsts, middles, lasts;
  std::vector<Piece> pieces[52];

  explicit Shapes(int ace) {
    firsts = NATURAL >> 4 * (2 - ace), middles = above(firsts), lasts = above(middles);
    std::map<Mask, Meld> dearest;
    auto offer = [&](Meld meld) {
      for (int points = 0; meld.size == 3 && !meld.jokers && points <= meld.points(); points++)
        for (int place = 0; place < 3; place++)
          if (meld.suit < 0)
            worth[points][3] |= meld.naturals;
          else
            worth[points][place] |= card_of(meld.first + place, meld.suit);
      Mask key = meld.naturals << 1 | meld.jokers;
      if (!dearest.count(key) || meld.points() >= dearest[key].points()) dearest[key] = meld;
    };
    for (int8_t rank = 1; rank <= 13; rank++) {
      for (int suits = 0; suits < 16; suits++)
        if (int8_t size = count(suits); size > 1)
          offer({suits * card_of(rank, 0), -1, rank, std::max<int8_t>(size, 3), size == 2});
      for (int8_t suit = 0; suit < 4; suit++)
        for (int8_t size = 3; size <= 5 && (ace == AROUND || rank + size - 1 <= 13 + ace); size++) {
          Mask run = 0;
          for (int place = 0; place < size; place++) run |= card_of(rank + place, suit);
          offer({run, suit, rank, size, 0});
          for (int place = size > 3; place < size - (size > 3); place++)
            offer({run ^ card_of(rank + place, suit), suit, rank, size, 1});
        }
    }
    for (auto& [_, meld] : dearest)
      pieces[std::countr_zero(meld.naturals)].push_back({meld, meld.points(), meld.ends({.ace = ace})});
  }

  static Places places(Mask cards) {
    Mask up = above(cards), down = below(cards);
    auto [one, two, three] = other_suits(cards);
    return {down & below(down), up & down, up & above(up), (one & (two | three)) | (two & three)};
  }

  Mask reaching(const Places& places, int points) const {
    const Places& enough = worth[points];
    return (places[0] & enough[0]) | (places[1] & enough[1]) | (places[2] & enough[2]) | (places[3] & enough[3]);
  }

  Mask outs(Mask cards) const { return reaching(places(cards), 0); }

  Mask between(Mask some, Mask others) const {
    Mask up = above(some), down = below(some), other_up = above(others), other_down = below(others);
    auto [one, two, three] = other_suits(some);
    auto [first, second, third] = other_suits(others);
    return (((down & below(other_down)) | (other_down & below(down))) & firsts) |
           (((up & other_down) | (other_up & down)) & middles) |
           (((up & above(other_up)) | (other_up & above(up))) & lasts) | (one & (second | third)) |
           (two & (first | third)) | (three & (first | second));
  }

  Mask partners(Mask cards) const {
    auto [one, two, three] = other_suits(cards);
    Mask up = above(cards & firsts), down = below(cards & lasts);
    return up | down | above(up | (cards & middles)) | below(down | (cards & middles)) | one | two | three;
  }

  Mask bridges(Mask cards, Mask low, Mask high) const {
    return (low & above(cards & firsts)) | (high & below(cards & lasts));
  }

  Mask laid_off(Mask cards, Mask& low, Mask& high, Mask sets) const {
    Mask laid = cards & sets;
    while (Mask fitting = cards & (low | high)) {
      laid |= fitting, cards ^= fitting;
      low = (low & ~fitting) | (below(low & fitting) & firsts);
      high = (high & ~fitting) | (above(high & fitting) & lasts);
    }
    return laid;
  }
};

inline const Shapes SHAPES[]{Shapes(LOW), Shapes(LOW_OR_HIGH), Shapes(AROUND)};

struct Arrangement {
  int loose;
  Bag rest;
  int points = 0, melds = 0;
  Ends ends;
  const Meld* pieces[7];
};
using Arrangements = std::vector<Arrangement>;

inline Arrangements arrangements(Bag hand, const Shapes& shapes) {
  constexpr size_t MOST = 32;
  Arrangements found{{count(hand.once) + count(hand.twice), hand}};
  found.reserve(16);
  auto keep = [&](size_t most, auto cost) {
    std::ranges::stable_sort(found, {}, cost);
    found.resize(std::min(most, found.size()));
  };
  for (Mask left = hand.once; left; left &= left - 1)
    for (const Piece& piece : shapes.pieces[std::countr_zero(left)]) {
      Mask naturals = piece.meld.naturals;
      if (naturals & ~left || piece.meld.jokers > hand.jokers) continue;
      for (int copy = 0; copy < (naturals & ~hand.twice ? 1 : 2); copy++)
        for (size_t place = 0, known = found.size(); place < known; place++) {
          if (naturals & ~found[place].rest.once || piece.meld.jokers > found[place].rest.jokers) continue;
          Arrangement next = found[place];
          next.loose -= count(naturals), next.rest.remove(naturals), next.rest.jokers -= piece.meld.jokers;
          next.points += piece.points, next.ends |= piece.ends, next.pieces[next.melds++] = &piece.meld;
          found.push_back(next);
        }
      if (found.size() > 4 * MOST) keep(2 * MOST, [](auto& way) { return way.loose - 2 * way.rest.jokers; });
    }
  keep(MOST, [](auto& way) { return 1000 * way.loose - way.points; });
  return found;
}
