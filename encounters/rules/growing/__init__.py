"""Gifts, things to wear, and the album of friends (13)."""
