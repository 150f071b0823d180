"""The rooms that this node is serving: their cache, their views and their timers."""
