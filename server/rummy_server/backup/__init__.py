"""Exports of the whole store, by command and each day."""
