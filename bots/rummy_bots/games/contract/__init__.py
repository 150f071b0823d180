"""The bots and the coach of Contract Rummy."""
