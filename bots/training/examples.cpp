// Prints practice positions with their features, one JSON line each, for tests/bots/test_features.py.
#include <string>

#include "hard.h"
#include "outlook.h"

using std::string, std::to_string;

string name(Mask card) {
  return card == WILD ? "JK " : string{"A23456789TJQK"[rank_of(card) - 1], "CDHS"[std::countr_zero(card) % 4], ' '};
}

string names(Bag bag) {
  string text;
  for (; bag.size(); bag.remove(lowest(bag.cards()))) text += name(lowest(bag.cards()));
  return '"' + text + '"';
}

string names(const Meld& meld) {
  if (meld.suit < 0) return names(Bag{meld.naturals, 0, meld.jokers});
  string text;
  for (int rank = meld.first; rank <= meld.last(); rank++)
    text += name(card_of(rank, meld.suit) & meld.naturals ? card_of(rank, meld.suit) : WILD);
  return '"' + text + '"';
}

string list(const auto& items, auto written) {
  string text;
  for (auto& item : items) text += (text.empty() ? "" : ",") + written(item);
  return '[' + text + ']';
}

void print(const char* preset, const Round& round, const Plan& plan, Mask discard) {
  auto melds = [](const Plan& plan) {
    return list(std::span(plan.table, plan.melds), [](auto& meld) { return names(meld); });
  };
  string seats = list(round.seats, [](const Seat& seat) {
    return '[' + names(seat.hand) + ',' + names(seat.held) + ',' +
           list(std::array<Mask, 5>{seat.opened, seat.laid, seat.spurned, Mask(seat.waiting), Mask(seat.score)},
                [](Mask number) { return to_string(number); })
               .substr(1);
  });
  string features = list(Outlook({round}, plan).features(discard).values,
                         [](float value) { return to_string(lround(1000 * value)); });
  printf(
      R"({"rules":"%s","turn":%d,"turns":%d,"seats":%s,"buried":%s,"melds":%s,"laid":[%s,%s,%d],"discard":%s,"features":%s})"
      "\n",
      preset, round.turn, round.turns, seats.c_str(), names(round.buried()).c_str(), melds(round.table).c_str(),
      names(plan.hand).c_str(), melds(plan).c_str(), plan.opened,
      names(Bag{discard & NATURAL, 0, discard == WILD}).c_str(), features.c_str());
}

int main(int, char** arguments) {
  Luck luck(3);
  for (auto [preset, rules] : {std::pair{"romme", ROMME}, {"classic", CLASSIC}, {"family", FAMILY}})
    for (int printed = 0; printed < atoi(arguments[1]);) {
      Round round(rules, {pick(luck, 99), pick(luck, 99), pick(luck, 99), pick(luck, 99)}, 0, luck);
      for (int turns = pick(luck, 28); turns && !round.over; turns--) play_hard(round, luck);
      if (round.over) continue;
      bool drawing = !pick(luck, 4);
      if (!drawing) round.draw(false);
      Plan plan = drawing || pick(luck, 2) ? round.idle() : fullest(round.idle(), rules).first;
      if (!drawing && plan.hand.size() < 2) continue;
      Mask discard = drawing ? 0 : pick(luck, 3) ? least_likely(round, plan) : std::bit_floor(plan.hand.cards());
      print(preset, round, plan, discard), printed++;
    }
}
