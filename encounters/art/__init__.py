"""Our drawings, and which of them make up a portrait."""
