"""The narrator's screen, secrets and all."""
