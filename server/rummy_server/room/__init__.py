"""A room as a pure function of its state, a request and the time. `changes` is the way in."""
