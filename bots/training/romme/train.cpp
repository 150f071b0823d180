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
    std::vector<int> scores(rules.seats);
    std::vector<std::pair<int, Features>> standings;
    // The rules and the scores as the estimate sees them, with the cards always the same.
    Luck fixed;
    Round blank(rules, scores, 0, fixed);
    blank.stock.clear();
    for (Seat& each : blank.seats) each.hand = {1023};
    int played = 0;
    auto standing = [&](int seat) {
      for (int each = 0; each < rules.seats; each++) blank.seats[each].score = scores[each];
      blank.turn = seat, blank.number = played + 1;
      Features features = surroundings(blank);
      return extras(features, blank, blank.idle(), 0), features;
    };
    auto won = [&](int seat) { return scores[seat] == std::ranges::min(scores); };
    // Where winners collect, nobody need ever reach the limit of points.
    auto over = [&] {
      return std::ranges::max(scores) >= rules.match_points || played == (rules.match_rounds ? rules.match_rounds : 60);
    };
    // About the points that would turn a lost match into a won one.
    float stake = std::max(rules.match_points, 200);
    if (rules.match_rounds) stake = std::min(stake, 100 * std::sqrt(float(rules.match_rounds)));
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
      round.number = played + 1;
      round.claims = [&](const Round& asked) {
        return learners >> asked.turn & 1 ? players[asked.turn].claims(asked) : worth_claiming(asked);
      };
      while (!round.over) learners >> round.turn & 1 ? players[round.turn].play(round, deck) : play_hard(round, deck);
      std::vector<int> penalties = round.gains();
      for (int seat = 0; seat < rules.seats; seat++) scores[seat] += penalties[seat];
      rounds++, played++;
      for (int seat = 0; seat < rules.seats && rate; seat++) {
        if (players[seat].decisions.empty()) continue;
        float gain = (over() ? won(seat) : winning.network(standing(seat))) - before[seat];
        float target = std::lerp(lead(penalties, seat), gain * stake, FOR_THE_MATCH);
        for (auto decision = players[seat].decisions.rbegin(); decision != players[seat].decisions.rend(); decision++) {
          estimate.study({decision->features, target}, rate, luck);
          target = decision->best + LAMBDA * (target - decision->value);
        }
      }
    }
    for (auto& [seat, features] : standings) winning.study({features, float(won(seat))}, rate, luck);
    return won(0);
  }

  Rules basic_table() {
    int table = pick(luck, 100);
    return table < 60 ? ROMME : table < 72 ? CLASSIC : table < 81 ? FAMILY : any_rules(luck);
  }

  Rules extended_table() {
    int table = pick(luck, 100);
    if (table < 22) return KLOPFEN;
    return extended(table < 45 ? ROMME : table < 53 ? CLASSIC : table < 68 ? FAMILY : any_rules(luck), luck);
  }

  void train(long total, bool extending) {
    while (rounds < total) {
      Rules rules = extending ? extended_table() : basic_table();
      int learners = 1;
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
  static School school;
  long rounds = count == 2 || count == 3 ? atol(arguments[1]) : 0;
  if (rounds <= 0) return fprintf(stderr, "Usage: train ROUNDS [BASIC_WEIGHTS_TO_EXTEND] > WEIGHTS\n"), 2;
  bool extending = count == 3;
  if (extending)
    if (FILE* file = fopen(arguments[2], "r"); !file || !school.estimate.network.read(file))
      return fprintf(stderr, "Cannot read a network from %s\n", arguments[2]), 2;
  school.train(rounds, extending);
  school.estimate.network.write(stdout, extending ? INPUTS : BASIC), fclose(stdout);
  if (extending) return school.report("klopfen", KLOPFEN, 1000), 0;
  school.report("romme", ROMME, 10000), school.report("classic", CLASSIC, 1000), school.report("family", FAMILY, 1000);
}
