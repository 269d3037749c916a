"""A party as one JSON file, and older formats brought forward. See docs/export.md."""
