"""Trains the experts of Gin and 500 Rum on the real engine. Rommé's has a trainer in C++, in `romme/`.

None of it is shipped. See docs/bots.md.
"""
