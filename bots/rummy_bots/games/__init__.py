"""What is particular to each game: one folder with its bots and its part of the coach."""
