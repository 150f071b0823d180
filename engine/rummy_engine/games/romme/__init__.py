"""German Rommé, Classic Rummy and the house rules between them: one game with switches."""
