"""Gin Rummy: two players keep their melds in the hand, and knock."""
