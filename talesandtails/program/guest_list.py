"""Who may come in. It is noted outside the database, so that a restore can't turn it back."""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
from filelock import FileLock

from talesandtails.settings import disk, folder

from . import contents

# Begins a code that can't be typed, and that start-up replaces.
SHUT = "-"
ACCOUNT = ("password", "last_login", "is_active", "is_staff", "is_superuser")
Row = tuple[str | int | None, ...]


class Door(msgspec.Struct):
    version: int
    code: str
    table_code: str
    seats: dict[str, str]  # each device's heroes, as JSON


class Doors(msgspec.Struct):
    parties: dict[str, Door] = {}
    accounts: dict[str, Row] = {}
    sessions: list[Row] = []


def _parties(database: sqlite3.Connection) -> dict[str, Door]:
    rows = database.execute(
        "SELECT id, version, code, table_code FROM heroes_party "
        "JOIN encounters_encounter ON party_id = id"
    )
    parties = {party: Door(version, code, tv, {}) for party, version, code, tv in rows}
    for party, seat, heroes in database.execute("SELECT party_id, id, heroes FROM encounters_seat"):
        if party in parties:
            parties[party].seats[seat] = heroes
    return parties


def _accounts(database: sqlite3.Connection) -> dict[str, Row]:
    rows = database.execute(f"SELECT username, {', '.join(ACCOUNT)} FROM auth_user")
    return {row[0]: row[1:] for row in rows}


def _read(data: Path) -> Doors:
    with contents.reading(data / folder.DATABASE, live=True) as database:
        sessions = "SELECT session_key, session_data, expire_date FROM django_session"
        return Doors(_parties(database), _accounts(database), database.execute(sessions).fetchall())


def noted(data: Path) -> Doors | None:
    try:
        return msgspec.json.decode((data / folder.ACCESS).read_bytes(), type=Doors)
    except (OSError, ValueError, msgspec.DecodeError):
        return None


def _write(data: Path, doors: Doors) -> None:
    if doors != noted(data):
        disk.write(data / folder.ACCESS, msgspec.json.encode(doors).decode())


def note(data: Path) -> None:
    """Parties that the database lacks stay noted, for the restore that brings them back."""
    try:
        with FileLock(data / f"{folder.ACCESS}.lock", mode=0o600):
            doors = _read(data)
            doors.parties = (noted(data) or Doors()).parties | doors.parties
            _write(data, doors)
    except (OSError, sqlite3.Error):
        # An old note could let somebody back in. With none, everybody has to join again.
        (data / folder.ACCESS).unlink(missing_ok=True)


def _has_an_old_password(live: Doors, known: Doors) -> bool:
    """Each new one is noted before anybody is told that it is saved."""
    noted_ones = {(name, account[0]) for name, account in known.accounts.items()}
    return bool(noted_ones) and any(
        (name, password) not in noted_ones and not str(password).startswith("!")
        for name, (password, *_) in live.accounts.items()
    )


def _behind(live: Doors, known: Doors) -> set[str]:
    if _has_an_old_password(live, known):
        return live.parties.keys() & known.parties.keys()
    return {
        party
        for party, door in live.parties.items()
        if door.version < known.parties.get(party, door).version
    }


def settle(data: Path, *, trust_database: bool) -> Doors:
    """The latest that is known, noted so that it outlives the database about to be replaced."""
    known = noted(data)
    if trust_database:
        live = _read(data)
        known = known or live
        # Either may be the older: a crash can beat the note, and a database can lose its log.
        behind = _behind(live, known)
        known.parties |= {key: door for key, door in live.parties.items() if key not in behind}
        if not behind:
            known.sessions = [row for row in known.sessions if row in live.sessions]
            known.accounts = dict(known.accounts.items() & live.accounts.items())
    if known:
        _write(data, known)
    return known or Doors()


def catch_up(data: Path) -> Doors | None:
    """Shut the old ways into a database that went back in time, as one copied in by hand does."""
    with contents.reading(data / folder.DATABASE, live=True) as database:
        live = Doors(_parties(database), _accounts(database))
    if not _behind(live, noted(data) or Doors()):
        return None
    known = settle(data, trust_database=True)
    impose(known, data / folder.DATABASE)
    return known


def _shut() -> str:
    return SHUT + secrets.token_hex(5)


def shut_every_party(data: Path) -> None:
    """In the note, which also has those that only a backup holds."""
    if known := noted(data):
        for party, door in known.parties.items():
            # A version ahead, so that a database copied in by hand is seen to be behind.
            known.parties[party] = Door(door.version + 1, _shut(), _shut(), {})
        _write(data, Doors(known.parties))


def impose(doors: Doors, path: Path) -> None:
    """Shut a backup's own ways in, and open today's. Seats follow once it is migrated."""
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA secure_delete=ON")
        _impose(doors, database)


def _impose(doors: Doors, database: sqlite3.Connection) -> None:
    database.execute("DELETE FROM encounters_seat")
    parties = [party for (party,) in database.execute("SELECT id FROM heroes_party")]
    for party in parties:
        door = doors.parties.get(party) or Door(0, _shut(), _shut(), {})
        database.execute(
            "UPDATE heroes_party SET code = ?, table_code = ? WHERE id = ?",
            (door.code, door.table_code, party),
        )
    # To Django, a password that begins with ! matches nothing.
    database.execute("UPDATE auth_user SET password = '!' || hex(randomblob(20))")
    database.executemany(
        f"UPDATE auth_user SET {', '.join(f'{name} = ?' for name in ACCOUNT)} WHERE username = ?",
        [(*account, name) for name, account in doors.accounts.items()],
    )
    database.execute("DELETE FROM django_session")
    database.executemany(
        "INSERT INTO django_session (session_key, session_data, expire_date) VALUES (?, ?, ?)",
        doors.sessions,
    )
