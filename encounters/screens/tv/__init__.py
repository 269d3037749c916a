"""The read-only screen for a TV."""
