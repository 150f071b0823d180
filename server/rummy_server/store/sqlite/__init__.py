"""Rooms in one SQLite file, for a server without Redis."""
