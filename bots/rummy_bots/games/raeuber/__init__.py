"""The bots and the coach of Räuber-Rommé."""
