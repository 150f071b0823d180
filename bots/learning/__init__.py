"""Trains the experts of Gin and 500 Rum on the real engine. It is not shipped."""
