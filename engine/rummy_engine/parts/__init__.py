"""What games are made of: the turn, melds, the opening, claims, the spread pile, endings and the solver."""
