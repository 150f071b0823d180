"""What a node does unasked: its lease, deadlines and bots, and noticing who has gone."""
