"""Deciding at start-up whether the database in the data folder is the family's game."""

import sys
from argparse import Namespace
from pathlib import Path
from sqlite3 import Error as SQLiteError

from talesandtails.settings import disk, folder

from . import advice, backups, contents, guest_list, restoring, schema, search
from .contents import Contents
from .user import Command

# Names the last game that the family is known to have left behind on purpose.
LEFT_BEHIND = "left-behind"


class LostError(Exception):
    """Finishes the sentence "The saved game ..."."""


def _last_game(data: Path) -> str:
    """Names the latest sign that a party was played here, if there is any."""
    if found := next(backups.games(data), None):
        return found[0].name
    copies = backups.listed(data)
    if damaged := set(copies) - {path for path, _ in backups.sound(copies)}:
        return max(damaged).name
    return " ".join(sorted((guest_list.noted(data) or guest_list.Doors()).parties))


def _accept_empty(data: Path) -> None:
    if last := _last_game(data):
        (data / folder.BACKUPS).mkdir(exist_ok=True)
        if not _was_left_behind(data, last):
            disk.write(data / folder.BACKUPS / LEFT_BEHIND, ascii(last))


def _was_left_behind(data: Path, last: str) -> bool:
    marker = data / folder.BACKUPS / LEFT_BEHIND
    return marker.exists() and marker.read_text("utf-8", "replace") == ascii(last)


def _is_from_a_newer_version(data: Path) -> bool:
    """Asked first, because its tables could look damaged to us."""
    try:
        with contents.reading(data / folder.DATABASE, live=True) as database:
            return bool(contents.migrations(database) - schema.ours())
    except contents.Damaged:
        return False


def _examine(data: Path) -> Contents | None:
    """Nothing on the first run. Raises LostError."""
    path = data / folder.DATABASE
    if contents.is_blank(path):
        if _last_game(data) or not contents.is_blank(Path(f"{path}-wal")):
            raise LostError("is empty" if path.exists() else "is missing")
        return None
    try:
        game = contents.examine(path, live=True)
    except contents.Damaged as damage:
        raise LostError(f"is damaged: {damage}") from damage
    if not game.parties and (last := _last_game(data)):
        # A database that once had heroes was emptied by its family. Any other is a stand-in.
        if not (game.had_heroes or _was_left_behind(data, last)):
            raise LostError("is empty: it has no parties, though it had before")
        _accept_empty(data)
    return game


def _restore(data: Path, options: Namespace, command: Command) -> guest_list.Doors | None:
    name = options.restore
    if not options.again and restoring.was_last(data, name) and restoring.present_game(data):
        print(f"{name} was already restored, so the game carries on from where you left it.")
        if restoring.find(data, name).exists():
            print(
                f"To go back to that backup once more:\n  {command('--restore', name, '--again')}"
            )
        return None
    if restoring.is_an_export(restoring.find(data, name)):
        sys.exit(advice.an_export(name, command))
    search.note(data)
    try:
        aside, known = restoring.restore(data, name)
    except contents.Damaged as damage:
        sys.exit(f"Can't restore {name}: {damage}. Nothing was changed.\n{advice.listing(data)}")
    except (OSError, SQLiteError, restoring.UnfitError) as problem:
        sys.exit(f"Can't restore {name}: {problem}.\n{advice.listing(data)}")
    restoring.remember(data, name)
    if not restoring.present_game(data):
        _accept_empty(data)
    print(f"Restored {name}." + (f" The database that it replaced is in {aside}." if aside else ""))
    return known


def _start_afresh(data: Path) -> None:
    aside = restoring.set_aside(data)
    _accept_empty(data)
    kept = f", and the old database is in {aside}" if aside else ""
    print(f"Starting afresh. The backups are kept{kept}.")


def open_folder(
    data: Path, options: Namespace, command: Command
) -> tuple[Contents | None, guest_list.Doors | None]:
    """Returns a sound game, or nothing for a new one, and who may come in if it was restored.

    Exits with the way back if the game is lost.
    """
    known = _restore(data, options, command) if options.restore else None
    if _is_from_a_newer_version(data):
        sys.exit(
            "This database was saved by a newer version of Tales & Tails, and has not been "
            f"touched. Upgrade to that version, or use a backup.\n{advice.ways_back(data, command)}"
        )
    try:
        game = _examine(data)
    except LostError as trouble:
        if not options.start_afresh:
            sys.exit(advice.lost(data, str(trouble), command))
        _start_afresh(data)
        return None, None
    if game and game.parties:
        if options.start_afresh:
            print("The saved game is sound, so --start-afresh did nothing.")
        _point_out_lost_moves(data, game, command)
        known = known or guest_list.catch_up(data)
    return game, known


def _point_out_lost_moves(data: Path, game: Contents, command: Command) -> None:
    """After a restore, or after a crash whose write-ahead log was then lost."""
    if newest := next(backups.games(data), None):
        theirs = newest[1].parties
        if any(theirs.get(party, ours).moves > ours.moves for party, ours in game.parties.items()):
            print(f"A backup has more moves than this game. {advice.go_back(*newest, command)}")
