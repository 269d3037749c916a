"""A family's own drawings: taking one in, cutting it out, and serving it to its party."""
