// rummy_bots.games.romme.expert.options, with whims while it learns, so that it finds out what other moves are worth.
#pragma once
#include "hard.h"
#include "outlook.h"

constexpr float GOING_OUT = 1e9;
constexpr int HOLD_BACK_CIRCUITS = 16;

struct Option {
  float value;
  Features features;
  int plan;
  Mask discard;
};

struct Turn {
  std::vector<Plan> plans;
  std::vector<Option> options;
};

struct Decision {
  Features features;
  float value, best;
};

class Learner {
  const Network& estimate;
  Luck& luck;
  float noise = 0, holding = 0;
  int until = 0;

 public:
  std::vector<Decision> decisions;

  Learner(const Network& estimate, Luck& luck, float whim) : estimate(estimate), luck(luck) {
    noise = whim * std::array{1, 2, 6}[pick(luck, 3)];
    // Holding back pays only when kept up, so that whim lasts for some turns.
    holding = whim * std::array{0, 0, 0, 2, -2}[pick(luck, 5)] * uniform(luck), until = pick(luck, 16);
  }

  void play(Round& round, Luck& deck) {
    Knowledge before{round};
    Mask top = round.pile.back();
    Turn turn = tempting(round) ? turns(before, top) : Turn{};
    std::erase_if(turn.options, [&](auto& option) {
      bool idle = turn.plans[option.plan].cards == round.table.cards;
      return idle && (option.discard == top || round.seat().takes >= 3);
    });
    Features stock = Outlook(before, round.idle()).features(0);
    turn.options.push_back({estimate(stock), stock, -1, 0});
    Option chosen = choose(turn, round);
    round.draw(chosen.plan >= 0);
    if (chosen.plan < 0) turn = turns({round}, 0), chosen = choose(turn, round);
    round.finish(turn.plans[chosen.plan], chosen.discard, deck);
  }

  bool claims(const Round& round) {
    const Shapes& shapes = SHAPES[round.rules.ace];
    const Bag& hand = round.seat().hand;
    Mask top = round.pile.back(), near = WILD | round.table.ends.cards() | shapes.outs(hand.once);
    if (!(top & (near | (hand.jokers ? shapes.partners(hand.once) : 0)))) return false;
    Knowledge known{round};
    Turn both;
    for (Mask card : {Mask(0), top}) {
      Features features = Outlook(known, round.idle(card)).features(0);
      both.options.push_back({estimate(features), features, -1, card});
    }
    return choose(both, round).discard;
  }

 private:
  Option choose(const Turn& turn, const Round& round) {
    float best = -GOING_OUT, most = -GOING_OUT;
    const Option* chosen = nullptr;
    for (const Option& option : turn.options) {
      int laid = option.plan < 0 ? 0 : turn.plans[option.plan].cards - round.table.cards;
      float appeal = option.value + noise * uniform(luck) - (round.turns < until * round.rules.seats) * holding * laid;
      best = std::max(best, option.value);
      if (appeal > most) most = appeal, chosen = &option;
    }
    if (chosen->value < GOING_OUT) decisions.push_back({chosen->features, chosen->value, best});
    return *chosen;
  }

  static bool tempting(const Round& round) {
    if (!round.may_take()) return false;
    const Shapes& shapes = SHAPES[round.rules.ace];
    const Bag& hand = round.seat().hand;
    Mask top = round.pile.back(), near = WILD | round.table.ends.cards() | shapes.outs(hand.once);
    bool small = hand.size() < 7;
    if (small || hand.jokers || hand.once & round.table.ends.swaps) near |= shapes.partners(hand.once);
    return top & near || (small && penalty(top, round.rules) < 5);
  }

  // The cards that one of the best arrangements leaves loose; of those, the few with the fewest outs.
  static std::vector<Mask> spare(const Outlook& outlook, Mask taken, size_t most) {
    Mask loose = 0, allowed = outlook.round.discardable(outlook.plan.hand, taken);
    for (size_t place = 0; place < 3 && place < outlook.ways.size(); place++) loose |= outlook.ways[place].rest.once;
    std::vector<std::pair<int, Mask>> ranked;
    const Bag& best = outlook.ways[0].rest;
    for (Mask left = allowed & loose ? allowed & loose : allowed; left; left &= left - 1) {
      Mask card = lowest(left);
      int use = card & best.twice     ? 0
                : !(card & best.once) ? 4
                                      : outlook.known.live.among(outlook.shapes.between(card, best.once));
      use += card & outlook.plan.ends.cards() ? 4 : 0;
      ranked.push_back({3 * use - penalty(card, outlook.rules), card});
    }
    std::ranges::sort(ranked);
    std::vector<Mask> cards;
    for (auto [_, card] : ranked)
      if (cards.size() < most) cards.push_back(card);
    return cards;
  }

  Turn turns(const Knowledge& known, Mask taken) const {
    const Round& round = known.round;
    const Rules& rules = round.rules;
    Plan idle = round.idle(taken);
    Turn turn;
    turn.plans.reserve(8), turn.options.reserve(16);
    Mask favourite = 0;
    auto weigh = [&](std::optional<Plan> plan, bool freely) {
      if (!plan || (taken && rules.take_discard == MUST_LAY && !lays(*plan, idle, taken))) return;
      if (std::ranges::any_of(turn.plans, [&](auto& other) { return other.hand == plan->hand; })) return;
      plan->tally(rules), turn.plans.push_back(*plan);
      int place = turn.plans.size() - 1;
      if (plan->hand.size() <= 1) return turn.options.push_back({GOING_OUT, {}, place, 0});
      Outlook outlook(known, *plan);
      freely |= !(favourite & round.discardable(plan->hand, taken));
      for (Mask card : freely ? spare(outlook, taken, taken ? 3 : 5) : std::vector{favourite}) {
        Features features = outlook.features(card);
        turn.options.push_back({estimate(features), features, place, card});
      }
    };
    auto [most, way] = fullest(idle, rules);
    weigh(most, true);
    if (turn.options.empty() || most.hand.size() <= 1 || most.hand == idle.hand) return turn;
    if (round.turns >= HOLD_BACK_CIRCUITS * rules.seats) return turn;
    favourite = std::ranges::max(turn.options, {}, &Option::value).discard;
    weigh(idle, true);
    Mask melded = 0, all = NATURAL | WILD;
    for (int chosen = 1; chosen < 1 << way.melds && !idle.opened; chosen++)
      if (count(chosen) <= 2) weigh(laid(idle, way, chosen, 0, rules), false);
    for (int place = 0; place < way.melds; place++) {
      const Meld& meld = *way.pieces[place];
      melded |= meld.naturals;
      weigh(laid(idle, way, ~(1 << place), all & ~(meld.naturals | meld.jokers * WILD), rules), false);
    }
    for (Mask left = idle.hand.once & ~most.hand.once & ~melded; left; left &= left - 1)
      weigh(laid(idle, way, -1, all ^ lowest(left), rules), false);
    if (most.hand.jokers < idle.hand.jokers) weigh(fullest(idle, rules, NATURAL).first, false);
    return turn;
  }
};
