"""Keeping games out of the Microsoft Store's Python.

Windows redirects what that Python writes under AppData into its package, and deletes it with it.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from . import disk

PACKAGE = "PythonSoftwareFoundation.Python"


def _is_from_the_store() -> bool:
    return PACKAGE.lower() in sys.base_prefix.lower()


def _files(folder: Path, ours: tuple[str, ...]) -> list[Path]:
    return [path for path in folder.glob("*") if path.name.startswith(ours)]


def _earlier(usual: Path, ours: tuple[str, ...]) -> Path | None:
    """The game that this Python sees in the usual place, or the last played in any package."""
    if _files(usual, ours):
        return usual
    packaged = usual.parent.glob(f"Packages/{PACKAGE}*/LocalCache/Local/{usual.name}")
    files = [path for folder in packaged for path in _files(folder, ours)]
    return max(files, key=lambda path: path.stat().st_mtime).parent if files else None


def lasting(usual: Path, ours: tuple[str, ...]) -> Path:
    """The data folder. `ours` are the names that show a folder to be in use."""
    safe = Path.home() / "Saved Games" / usual.name
    if _files(safe, ours) or _is_from_the_store() or _earlier(usual, ours) not in (usual, None):
        return safe
    return usual


def bring_along(usual: Path, folder: Path, ours: tuple[str, ...]) -> None:
    """Copy an earlier game into an unused `folder`, all of it or nothing."""
    if _files(folder, ours) or not (earlier := _earlier(usual, ours)):
        return
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        copy = Path(scratch, folder.name)
        shutil.copytree(earlier, copy, copy_function=_copy)
        if folder.exists():
            folder.rmdir()
        copy.replace(folder)


def _copy(source: str, target: str) -> None:
    disk.put(Path(shutil.copyfile(source, f"{target}.part")), Path(target))
