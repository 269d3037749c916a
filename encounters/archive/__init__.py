"""A party as one JSON file. docs/export.md describes the format."""

from .checks import UnreadableError, read
from .exporting import export
from .importing import import_party

__all__ = ["UnreadableError", "export", "import_party", "read"]
