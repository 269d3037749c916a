"""The only writer of a party's live state: lock, load, move, save, log, announce."""

from .presence import forget_connections, keep_connected, note_poll, set_connected
from .session import Session, changed, open_table, pause_after_a_break, playing
from .versions import editing

__all__ = [
    "Session",
    "changed",
    "editing",
    "forget_connections",
    "keep_connected",
    "note_poll",
    "open_table",
    "pause_after_a_break",
    "playing",
    "set_connected",
]
