"""The bots and the coach of Rommé, Classic Rummy and their house rules."""
