"""Den Hertog and Hulshof's integer program, as the library `rummikub-solver` solves it."""

from rummikub_solver import RuleSet, SolverMode

from rummy_engine.core.cards import JOKER, RANK, SUITS


class IntegerProgram:
    def __init__(self, rules):
        self._rules = RuleSet(jokers=rules.jokers)

    def state(self, round):
        state = self._rules.new_game()
        state.add_table(*(self._tile(card) for meld in round.melds for card in meld.cards))
        state.add_rack(*map(self._tile, round.hand))
        return state

    def most_laid(self, round):
        return self.solve(self.state(round))

    def solve(self, state):
        solution = self._rules.solve(state, SolverMode.TILE_COUNT)
        return len(solution.tiles) if solution else 0

    def _tile(self, card):
        return self._rules.tiles[-1 if card == JOKER else 13 * SUITS.index(card[1]) + RANK[card] - 1]
