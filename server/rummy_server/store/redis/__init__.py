"""Rooms in Redis: the scripts, the connections, and a Redis of the server's own."""
