"""Powers, things and traps (8)."""
