"""The bots of 500 Rum."""
