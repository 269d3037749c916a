"""The data folder of a home install."""

import os
import secrets
import stat
from pathlib import Path

import platformdirs

VARIABLE = "TALESANDTAILS_DATA"
DATABASE = "talesandtails.sqlite3"
SECRET = "secret.key"
BACKUPS = "backups"
ADDRESS = "address.txt"


def location() -> Path:
    chosen = os.environ.get(VARIABLE) or platformdirs.user_data_dir("talesandtails", False)
    return Path(chosen).expanduser().resolve()


def prepare(folder: Path) -> str:
    """Make the folder, private and writable, and return its secret key. Raises OSError."""
    os.umask(0o077)
    folder.mkdir(parents=True, exist_ok=True)
    # A folder that holds other things is not ours to lock; our own files are private either way.
    if all(path.name.startswith((DATABASE, SECRET, BACKUPS, ADDRESS)) for path in folder.iterdir()):
        folder.chmod(stat.S_IMODE(folder.stat().st_mode) & 0o700)
    probe = folder / f"{SECRET}.{secrets.token_hex(4)}"
    probe.touch()
    probe.unlink()
    path = folder / SECRET
    if not path.exists() or not path.stat().st_size:
        with path.open("w") as file:
            file.write(secrets.token_urlsafe(50))
            file.flush()
            os.fsync(file.fileno())
    return path.read_text().strip()
