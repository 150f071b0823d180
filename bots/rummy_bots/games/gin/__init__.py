"""The bots of Gin Rummy."""
