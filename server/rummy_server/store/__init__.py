"""Where rooms are kept. `rooms.Store` is the way in; `open` decides between Redis and SQLite."""
