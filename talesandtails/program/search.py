"""While a family is looking through its backups for a game, none is thinned out."""

from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

import msgspec

from talesandtails.settings import disk, folder

from . import backups

NOTE = "search.json"
# A search is over once nobody has looked for this long,
QUIET = timedelta(days=14)
# or, so that a habit of looking can't fill the disk, after this many new backups: 16 hours of play.
MOST_BACKUPS = 200


class Search(msgspec.Struct):
    began_at_backup: int
    last_look: datetime


def _noted(data: Path) -> Search | None:
    try:
        return msgspec.json.decode((data / folder.BACKUPS / NOTE).read_bytes(), type=Search)
    except (OSError, ValueError, msgspec.DecodeError):
        return None


def note(data: Path) -> None:
    """Somebody has just listed the backups, or asked for one."""
    earlier = _noted(data)
    began = earlier.began_at_backup if earlier else backups.last_number(data, "backup")
    words = msgspec.json.encode(Search(began, backups.now())).decode()
    # With no room for this there is none for a backup either, and so nothing is thinned.
    with suppress(OSError):
        disk.write(data / folder.BACKUPS / NOTE, words)


def is_going_on(data: Path) -> bool:
    if not (search := _noted(data)):
        return False
    made_since = backups.last_number(data, "backup") - search.began_at_backup
    return backups.now() - search.last_look < QUIET and made_since < MOST_BACKUPS


def forget(data: Path) -> None:
    (data / folder.BACKUPS / NOTE).unlink(missing_ok=True)
