// Learns the expert's weights by Q-learning with λ-returns. docs/bots.md has the command.
#include "learner.h"

constexpr float LAMBDA = .5, RATE = .003;
// How much of a round's reward is the change in the chance to win the match; the rest is the lead in penalties.
constexpr float FOR_THE_MATCH = .7;

// In a match only the nearest rivals matter, so the lower of the others' penalties weigh more.
float lead(const std::vector<int>& penalties, size_t seat) {
  float sum = 0;
  for (size_t other = 0; other < penalties.size(); other++)
    sum += other == seat ? 0 : std::exp(penalties[other] / -100.f);
  return -100 * std::log(sum / (penalties.size() - 1)) - penalties[seat];
}

struct Lesson {
  Features features;
  float target;
};

// Lessons wait in a pool and leave it at random, because those of one round are too much alike to learn from in a row.
struct Student {
  Network network;
  std::vector<Lesson> pool;

  void study(const Lesson& lesson, float rate, Luck& luck) {
    if (pool.size() < 8000) return pool.push_back(lesson);
    Lesson& old = pool[pick(luck, pool.size())];
    network.learn(old.features, old.target, rate), old = lesson;
  }
};

struct School {
  Luck luck{1};
  Student estimate{{luck, 50}}, winning{{luck, 1}};
  long rounds = 0;

  // Plays a match, and says whether seat 0 won. The seats in `learners` learn, unless the rate is 0.
  bool match(const Rules& rules, int learners, float rate, Luck& deals) {
    std::vector<int> scores(rules.seats), penalties(rules.seats);
    std::vector<std::pair<int, Features>> standings;
    // The rules and the scores as the estimate sees them, with the cards always the same.
    Luck fixed;
    Round blank(rules, scores, 0, fixed);
    blank.stock.clear();
    for (Seat& each : blank.seats) each.hand = {1023};
    auto standing = [&](int seat) {
      for (int each = 0; each < rules.seats; each++) blank.seats[each].score = scores[each];
      return blank.turn = seat, surroundings(blank);
    };
    auto won = [&](int seat) { return scores[seat] == std::ranges::min(scores); };
    auto over = [&] { return std::ranges::max(scores) >= rules.match_points; };
    Luck match_luck(deals());
    for (int first = pick(match_luck, rules.seats); !over(); first++) {
      Luck deck(match_luck());
      Round round(rules, scores, first, deck);
      std::vector<Learner> players;
      std::vector<float> before(rules.seats);
      for (int seat = 0; seat < rules.seats; seat++) {
        players.emplace_back(estimate.network, luck, rate ? .3f + rate / RATE : 0);
        if (rate && learners >> seat & 1)
          standings.push_back({seat, standing(seat)}), before[seat] = winning.network(standings.back().second);
      }
      while (!round.over) learners >> round.turn & 1 ? players[round.turn].play(round, deck) : play_hard(round, deck);
      for (int seat = 0; seat < rules.seats; seat++)
        scores[seat] += penalties[seat] = round.seats[seat].hand.penalties(rules) << round.doubled;
      rounds++;
      for (int seat = 0; seat < rules.seats && rate; seat++) {
        if (players[seat].decisions.empty()) continue;
        float gain = (over() ? won(seat) : winning.network(standing(seat))) - before[seat];
        float target = std::lerp(lead(penalties, seat), gain * std::max(rules.match_points, 200), FOR_THE_MATCH);
        for (auto decision = players[seat].decisions.rbegin(); decision != players[seat].decisions.rend(); decision++) {
          estimate.study({decision->features, target}, rate, luck);
          target = decision->best + LAMBDA * (target - decision->value);
        }
      }
    }
    for (auto& [seat, features] : standings) winning.study({features, float(won(seat))}, rate, luck);
    return won(0);
  }

  void train(long total) {
    while (rounds < total) {
      int table = pick(luck, 100), learners = 1;
      Rules rules = table < 60 ? ROMME : table < 72 ? CLASSIC : table < 81 ? FAMILY : any_rules(luck);
      if (!pick(luck, 5)) learners |= luck();
      match(rules, learners, RATE * std::max(1 - float(rounds) / total, .01f), luck);
    }
  }

  void report(const char* name, const Rules& rules, int matches) {
    Luck deals(2);
    int wins = 0;
    for (int number = 0; number < matches; number++) wins += match(rules, 1, 0, deals);
    fprintf(stderr, "%s: won %.1f%% of %d practice matches\n", name, 100. * wins / matches, matches);
  }
};

int main(int count, char** arguments) {
  long rounds = count == 2 ? atol(arguments[1]) : 0;
  if (rounds <= 0) return fprintf(stderr, "Usage: train ROUNDS > weights.json\n"), 2;
  static School school;
  school.train(rounds);
  school.estimate.network.write(stdout), fflush(stdout);
  school.report("romme", ROMME, 10000), school.report("classic", CLASSIC, 1000), school.report("family", FAMILY, 1000);
}
