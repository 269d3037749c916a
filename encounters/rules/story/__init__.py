"""Scenes and rests (6), challenges (11), and playing from a script."""
