"""What a table remembers of its finished matches: summaries, totals and records, in the room's archive."""
