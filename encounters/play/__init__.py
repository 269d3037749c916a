"""The only writer of a party's live state: lock, load, move, save, log, announce."""

from .presence import forget_connections, keep_connected, set_connected
from .session import Session, changed, open_table, playing, sheets_changed

__all__ = [
    "Session",
    "changed",
    "forget_connections",
    "keep_connected",
    "open_table",
    "playing",
    "set_connected",
    "sheets_changed",
]
