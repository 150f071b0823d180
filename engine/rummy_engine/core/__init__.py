"""What every game has: cards, their shuffle, rules as a value, a round and its result. It knows no turn."""
