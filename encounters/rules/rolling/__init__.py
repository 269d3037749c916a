"""Rolls, and all else that waits for an answer (2)."""
