"""Turns (3), and what players and the narrator may do in them (7)."""
