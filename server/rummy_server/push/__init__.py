"""Web Push: "It's your turn", for those who are away and have asked for it."""
