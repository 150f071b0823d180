"""One connection's requests, and the limits on them."""
