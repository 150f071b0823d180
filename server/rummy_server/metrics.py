"""What /metrics shows."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 5)

ROOMS = Gauge("rummy_rooms", "Rooms that this node is serving")
STORED_ROOMS = Gauge("rummy_stored_rooms", "Rooms in the store")
STORE_FULLNESS = Gauge("rummy_store_fullness", "The share of its memory or disk that the store uses")
CONNECTIONS = Gauge("rummy_connections", "Open sockets")
ACTIONS = Counter("rummy_actions", "Moves stored, by people and bots")
LATENCY = Histogram("rummy_action_seconds", "From taking up a person's move to its views being sent", buckets=_SECONDS)
CONFLICTS = Counter("rummy_conflicts", "Commits tried again because another node came first")
THINKING = Histogram("rummy_bot_thinking_seconds", "A bot's time for one decision", ["level"], buckets=_SECONDS)
REFUSALS = Counter("rummy_refusals", "Requests answered with an error", ["code"])
