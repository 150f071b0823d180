"""Contract Rummy (Liverpool, Shanghai, "May I?"): each round prescribes the sets and runs of the opening."""
