"""How heroes grow from tale to tale."""
