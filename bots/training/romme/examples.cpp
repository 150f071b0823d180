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

string written(const char* preset, const Rules& rules) {
  auto or_null = [](int value) { return value ? to_string(value) : "null"; };
  return R"({"preset":")" + string(preset) + R"(","claims":)" + to_string(rules.claims) + R"(,"unopened_penalty":)" +
         or_null(rules.unopened_penalty) + R"(,"winner_collects":)" + (rules.winner_collects ? "true" : "false") +
         R"(,"match_rounds":)" + or_null(rules.match_rounds) + R"(,"match_points":)" +
         or_null(rules.match_points % NO_LIMIT) +
         (rules.stock_rebuilds ? "}" : R"(,"stock_rebuilds":0,"take_discard":"after_opening"})");
}

void print(const char* preset, const Round& round, const Plan& plan, Mask discard) {
  auto melds = [](const Plan& plan) {
    return list(std::span(plan.table, plan.melds), [](auto& meld) { return names(meld); });
  };
  string seats = list(round.seats, [](const Seat& seat) {
    return '[' + names(seat.hand) + ',' + names(seat.held) + ',' +
           list(std::array<Mask, 6>{seat.opened, seat.laid, seat.spurned, Mask(seat.waiting), Mask(seat.score),
                                    Mask(seat.claims)},
                [](Mask number) { return to_string(number); })
               .substr(1);
  });
  string features = list(Outlook({round}, plan).features(discard).values,
                         [](float value) { return to_string(lround(1000 * value)); });
  printf(
      R"({"rules":%s,"round":%d,"seat":%d,"ahead":%d,"turns":%d,"seats":%s,"buried":%s,"melds":%s,)"
      R"("laid":[%s,%s,%d],"discard":%s,"features":%s})"
      "\n",
      written(preset, round.rules).c_str(), round.number, round.turn, round.ahead, round.turns, seats.c_str(),
      names(round.buried()).c_str(), melds(round.table).c_str(), names(plan.hand).c_str(), melds(plan).c_str(), plan.opened,
      names(Bag{discard & NATURAL, 0, discard == WILD}).c_str(), features.c_str());
}

int main(int, char** arguments) {
  Luck luck(3);
  for (auto [preset, basic] : {std::pair{"romme", ROMME}, {"classic", CLASSIC}, {"family", FAMILY}})
    for (int printed = 0; printed < atoi(arguments[1]);) {
      Rules rules = printed % 2 ? extended(basic, luck) : basic;
      if (!pick(luck, 5)) rules.stock_rebuilds = 0, rules.take_discard = AFTER_OPENING;
      Round round(rules, {pick(luck, 99), pick(luck, 99), pick(luck, 99), pick(luck, 99)}, 0, luck);
      round.claims = worth_claiming, round.number = 1 + pick(luck, 4);
      for (int turns = pick(luck, 28); turns && !round.over; turns--) play_hard(round, luck);
      if (round.over || round.rebuilds) continue;
      if (rules.claims && rules.seats > 2 && pick(luck, 2)) {
        round.ahead = 1 + pick(luck, rules.seats - 2), round.turn = (round.turn + round.ahead) % rules.seats;
        print(preset, round, round.idle(pick(luck, 2) ? round.pile.back() : 0), 0), printed++;
        continue;
      }
      bool drawing = !pick(luck, 4);
      if (!drawing) round.draw(false);
      Plan plan = drawing || pick(luck, 2) ? round.idle() : fullest(round.idle(), rules).first;
      if (!drawing && plan.hand.size() < 2) continue;
      Mask discard = drawing ? 0 : pick(luck, 3) ? least_likely(round, plan) : std::bit_floor(plan.hand.cards());
      print(preset, round, plan, discard), printed++;
    }
}
