"""500 Rum: laid cards score, and the discard pile lies spread."""
