"""Rooms in Redis. `rooms.Store` is the way in; `choice` decides which Redis."""
