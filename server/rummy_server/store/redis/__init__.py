"""Rooms in Redis: its keys, the scripts and the connections."""
