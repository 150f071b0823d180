"""The rooms that this node is serving: their cache, their views, their timers and who is present."""
