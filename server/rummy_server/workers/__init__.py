"""Long thinking, in processes of its own."""
