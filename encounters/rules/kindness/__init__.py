"""Befriending, winning and companions (9)."""
