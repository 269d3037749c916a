"""Reading a database file through: whether it is sound, and what it holds."""

import hashlib
import re
import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

TABLES = {
    "auth": {"auth_user"},
    "sessions": {"django_session"},
    "heroes": {"heroes_party", "heroes_hero"},
    "encounters": {"encounters_encounter", "encounters_logentry", "encounters_seat"},
}
# These change when a screen is merely opened, which is not worth a backup.
IDLE_TABLES = {"django_session", "encounters_night", "encounters_seat", "sqlite_sequence"}
IDLE_COLUMNS = {"encounters_encounter": {"version", "stamp", "paused"}, "auth_user": {"last_login"}}
DRAWINGS = "encounters_drawing"
PICTURES = {DRAWINGS: {"image", "sheet"}}  # large, and they change only with their digest
DAMAGE_CODES = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

# A page is read once, and memory that a backup's thread takes is never given back.
SMALL_CACHE = "PRAGMA cache_size=-128"


class Damaged(sqlite3.DatabaseError):
    """The file itself is at fault, rather than a full disk or a lack of permission."""


class Story(NamedTuple):
    name: str
    moves: int


class Contents(NamedTuple):
    parties: dict[str, Story]
    migrations: frozenset[tuple[str, str]]
    had_heroes: bool
    fingerprint: str

    def is_ahead_of(self, other: "Contents") -> bool:
        """Whether it holds a party, or moves, that the other lacks."""
        return any(
            party not in other.parties or story.moves > other.parties[party].moves
            for party, story in self.parties.items()
        )


def is_blank(path: Path) -> bool:
    return not path.exists() or not path.stat().st_size


def _connect(path: Path, how: str) -> closing[sqlite3.Connection]:
    # SQLite wants the server of a Windows share in the path, where Python makes it the host.
    uri = re.sub("^file://(?!/)", "file:////", path.resolve().as_uri())
    return closing(sqlite3.connect(f"{uri}?{how}", uri=True, timeout=20))


@contextmanager
def reading(path: Path, *, live: bool = False) -> Iterator[sqlite3.Connection]:
    """One moment of a database, with the moves in its write-ahead log. Raises Damaged."""
    # Asked first, because SQLite deletes the log of an empty file.
    if is_blank(path):
        raise Damaged("the file is empty" if path.exists() else "there is no such file")
    with ExitStack() as stack:
        if live:
            # Only a writer can roll back what a crash left half done.
            how = "mode=rw" if Path(f"{path}-journal").exists() else "mode=ro"
        elif not is_blank(Path(f"{path}-wal")):
            # Reading a log writes beside it, and a backup is left as it was found.
            copy = Path(stack.enter_context(tempfile.TemporaryDirectory()), "copy")
            for ending in ("", "-wal"):
                shutil.copyfile(f"{path}{ending}", f"{copy}{ending}")
            path, how = copy, "mode=ro"
        else:
            how = "immutable=1"
        try:
            database = stack.enter_context(_connect(path, how))
            database.execute(SMALL_CACHE)
            database.execute("BEGIN")
            database.execute("SELECT count(*) FROM sqlite_master").fetchall()
            yield database
        except (UnicodeDecodeError, sqlite3.DatabaseError) as problem:
            # Text that can't be decoded has no code, and the error would quote it.
            code = getattr(problem, "sqlite_errorcode", None)
            if isinstance(problem, Damaged) or (code and code & 0xFF not in DAMAGE_CODES):
                raise
            raise Damaged("part of it can't be read") from problem


def _check_drawings(database: sqlite3.Connection) -> None:
    for digest, image in database.execute(f"SELECT digest, CAST(image AS BLOB) FROM {DRAWINGS}"):
        if hashlib.sha256(image).hexdigest()[:10] != digest:
            raise Damaged("one of its drawings is garbled")


def _check_values(database: sqlite3.Connection, table: str, definition: str) -> None:
    """SQLite checks how pages are linked, but not what is written on them."""
    faults = [
        (name, f'instr(CAST("{name}" AS BLOB), zeroblob(32))')
        for _, name, kind, *_ in database.execute(f'PRAGMA table_info("{table}")')
        if kind.lower() == "text"
    ]
    # It also skips CHECK constraints on a file that is opened only for reading.
    for name in re.findall(r'JSON_VALID\("(\w+)"\)', definition):
        faults.append((name, f'NOT json_valid("{name}")'))
    for column, fault in faults:
        query = f"""SELECT 1 FROM "{table}" WHERE typeof("{column}") = 'text' AND {fault}"""
        if database.execute(query).fetchone():
            raise Damaged("some of its text is garbled")
    if table == DRAWINGS:
        _check_drawings(database)
        return
    # All else that we store as bytes is compressed, and so has a checksum.
    for name in re.findall(r'"(\w+)" BLOB', definition):
        for (packed,) in database.execute(f'SELECT CAST("{name}" AS BLOB) FROM "{table}"'):
            try:
                zlib.decompress(packed)
            except zlib.error as problem:
                raise Damaged("some of its undo history is garbled") from problem


def _fingerprint(database: sqlite3.Connection, tables: dict[str, str]) -> str:
    """Reads every row, which also finds bytes that are no longer text."""
    digest = hashlib.sha256()
    for table in sorted(tables):
        unread = (IDLE_COLUMNS | PICTURES).get(table, ())
        names = [row[1] for row in database.execute(f'PRAGMA table_info("{table}")')]
        columns = ", ".join(f'"{name}"' for name in names if name not in unread)
        # One at a time: undo steps are large, and a thread keeps the most memory that it ever took.
        for row in database.execute(f'SELECT {columns} FROM "{table}" NOT INDEXED'):
            if table not in IDLE_TABLES:
                digest.update(repr((table, row)).encode())
    return digest.hexdigest()


def _parties(database: sqlite3.Connection, tables: dict[str, str]) -> dict[str, Story]:
    if not {"heroes_party", "encounters_logentry"} <= tables.keys():
        return {}
    rows = database.execute(
        "SELECT id, name, (SELECT count(*) FROM encounters_logentry "
        "WHERE party_id = party.id AND events != '[]') FROM heroes_party party ORDER BY name"
    )
    return {party: Story(name, moves) for party, name, moves in rows}


def migrations(database: sqlite3.Connection) -> frozenset[tuple[str, str]]:
    if not database.execute("PRAGMA table_info(django_migrations)").fetchall():
        return frozenset()
    return frozenset(database.execute("SELECT app, name FROM django_migrations"))


def examine(path: Path, *, live: bool = False) -> Contents:
    """Raises Damaged, or OSError or sqlite3.Error if there is no telling."""
    with reading(path, live=live) as database:
        # quick_check would not compare each index with its table.
        if database.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise Damaged("part of it can't be read")
        if database.execute("PRAGMA foreign_key_check").fetchone():
            raise Damaged("some of its rows are gone")
        tables = dict(database.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"))
        applied = migrations(database)
        if any(not TABLES.get(app, set()) <= tables.keys() for app, _ in applied):
            raise Damaged("one of its tables is gone")
        for table, definition in tables.items():
            _check_values(database, table, definition)
        ever = "SELECT 1 FROM sqlite_sequence WHERE name = 'heroes_hero' AND seq > 0"
        had_heroes = "heroes_hero" in tables and bool(database.execute(ever).fetchone())
        parties = _parties(database, tables)
        return Contents(parties, applied, had_heroes, _fingerprint(database, tables))


def copy(source: Path, target: Path, *, live: bool = False) -> Contents:
    """Copy a database into one file, and examine the copy."""
    for ending in ("", "-journal", "-wal", "-shm"):
        Path(f"{target}{ending}").unlink(missing_ok=True)
    with reading(source, live=live) as database, closing(sqlite3.connect(target)) as copied:
        copied.execute(SMALL_CACHE)
        database.backup(copied)
        copied.execute("PRAGMA journal_mode=DELETE")
    return examine(target)
