"""The data folder of a home install."""

import os
import secrets
import stat
import sys
from pathlib import Path

import platformdirs

from . import disk, windows

VARIABLE = "TALESANDTAILS_DATA"
DATABASE = "talesandtails.sqlite3"
SECRET = "secret.key"
NEW_SECRET = "secret.key.is-new"  # there until everyone has been shut out
BACKUPS = "backups"
ADDRESS = "address.txt"
LOCK = "talesandtails.lock"
ACCESS = "access.json"
OURS = (DATABASE, SECRET, BACKUPS, LOCK, ACCESS, ADDRESS)


def _usual() -> Path:
    return Path(platformdirs.user_data_dir("talesandtails", False))


def _is_windows_default() -> bool:
    return sys.platform == "win32" and not os.environ.get(VARIABLE)


def location() -> Path:
    if _is_windows_default():
        return windows.lasting(_usual(), OURS).resolve()
    return Path(os.environ.get(VARIABLE) or _usual()).expanduser().resolve()


def prepare(folder: Path) -> str:
    """Make the folder, private and writable, and return its secret key. Raises OSError."""
    os.umask(0o077)
    if _is_windows_default():
        windows.bring_along(_usual(), folder, OURS)
    folder.mkdir(parents=True, exist_ok=True)
    # A folder that holds other things is not ours to lock; our own files are private either way.
    if all(path.name.startswith(OURS) for path in folder.iterdir()):
        folder.chmod(stat.S_IMODE(folder.stat().st_mode) & 0o700)
    probe = folder / f"{SECRET}.{secrets.token_hex(4)}"
    probe.touch()
    probe.unlink()
    path = folder / SECRET
    if not path.exists() or not path.stat().st_size:
        # A database that came here alone is moving house, and its family has shut nobody out.
        if any((folder / name).exists() for name in (ACCESS, BACKUPS, LOCK)):
            disk.write(folder / NEW_SECRET, "")
        disk.write(path, secrets.token_urlsafe(50))
    return path.read_text().strip()
