"""What the terminal tells a parent about backups."""

import sqlite3
from pathlib import Path

from talesandtails.settings import folder

from . import backups, schema
from .contents import Contents
from .user import Command


def _when(backup: Path) -> str:
    return f"{backups.made_at(backup):%a %d %b %Y, %H:%M}"


def _parties(held: Contents) -> str:
    stories = [
        f"{name} ({moves:,} {'move' if moves == 1 else 'moves'})"
        for name, moves in held.parties.values()
    ]
    # A name is anybody's text, and a terminal obeys control characters.
    return "".join(filter(str.isprintable, ", ".join(stories))) or "no parties"


def _about(backup: Path) -> str:
    try:
        held = backups.held_by(backup)
    except (OSError, sqlite3.Error):
        return "can't be read"
    if not held:
        return "damaged"
    notes = {
        "; from before an upgrade": backups.is_upgrade(backup),
        "; set aside": backup.is_dir(),
        "; needs a newer version": schema.is_newer(held),
    }
    return _parties(held) + "".join(note for note, applies in notes.items() if applies)


def listing(data: Path) -> str:
    lines = [
        f"\n  {path.name}  {_when(path)}  {_about(path)}"
        for path in backups.replaced(data) + backups.listed(data)
    ]
    return f"Backups in {data / folder.BACKUPS}, in local time:{''.join(lines) or ' none'}"


def _best(data: Path) -> tuple[Path, Contents] | None:
    return next((found for found in backups.games(data) if not schema.is_newer(found[1])), None)


def mending(data: Path, command: Command) -> str:
    """The one command to run."""
    best = _best(data)
    return command("--restore", best[0].name) if best else command("--start-afresh")


def go_back(backup: Path, held: Contents, command: Command) -> str:
    return (
        f"To go back to {_when(backup)}, with {_parties(held)}:\n"
        f"  {command('--restore', backup.name)}"
    )


def ways_back(data: Path, command: Command) -> str:
    if not (best := _best(data)):
        return (
            "There is no sound backup here. If you kept one elsewhere:\n"
            f"  {command('--restore', 'PATH')}"
        )
    return f"{go_back(*best, command)}\nTo see every backup:\n  {command('--restore', 'list')}"


def an_export(name: str, command: Command) -> str:
    return (
        f"{name} is an export, not a backup. Nothing was changed. Start the game:\n  {command()}\n"
        "Then choose Import a party, on the first page or under Menu, All parties.\n"
        "A shared adventure is imported on a party's page of adventures."
    )


def lost(data: Path, trouble: str, command: Command) -> str:
    return (
        f"The saved game in {data} {trouble}.\n{ways_back(data, command)}\n"
        f"To start afresh, which deletes nothing:\n  {command('--start-afresh')}"
    )
