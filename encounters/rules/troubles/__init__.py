"""Conditions (4, 10), HP and Shadow Specks (5), and helping with them."""
