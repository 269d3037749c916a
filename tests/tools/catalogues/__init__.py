"""The translations: `scripts/translate` gathers the English, and checks and compiles each."""
