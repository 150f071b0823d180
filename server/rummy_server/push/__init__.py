"""Web Push: notifications for those who are away and have asked for them."""
