"""Räuber-Rommé, with cards or tiles: whoever has opened may take the whole table apart."""
