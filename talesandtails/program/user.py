"""The person who started the game: the command that they ran, and their own surroundings."""

import os
import shlex
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import NamedTuple, Self


def program() -> list[str]:
    """The words that started `play`, as nearly as they were typed."""
    script = Path(sys.argv[0])
    if script.name == "__main__.py":
        return [sys.orig_argv[0], "-m", "talesandtails"]
    if script.name != "manage.py" and "UV_RUN_RECURSION_DEPTH" in os.environ:
        return ["uv", "run", "talesandtails"]
    if script.name != "manage.py":
        on_path = shutil.which(script.name)
        is_this = on_path and Path(on_path).parent == script.parent
        return [script.name if is_this else str(script)]
    # scripts/play gives the full path, and runs it in this virtual environment.
    venv = Path(os.environ.get("TALESANDTAILS_VENV") or script.parent / ".venv")
    is_its_own = venv.resolve() == Path(sys.prefix).resolve()
    if script.is_absolute() and is_its_own and (venv / "installed-requirements.txt").exists():
        wrapper = script.parent / "scripts" / "play"
        return ["scripts/play" if script.parent.samefile(".") else str(wrapper)]
    return [sys.orig_argv[0], str(script), "play"]


class Command:
    """How this user starts this game. Call it with more flags for a line that they can paste."""

    def __init__(self, *words: str) -> None:
        self.words = words

    def __call__(self, *flags: str) -> str:
        words = [*self.words, *flags]
        return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


class Surroundings(NamedTuple):
    """What our settings change for the whole process, as it was before they did."""

    environment: dict[str, str]
    umask: int

    @classmethod
    def now(cls) -> Self:
        umask = os.umask(0o077)
        os.umask(umask)
        return cls(dict(os.environ), umask)

    def use_time_zone(self) -> None:
        """Django sets TZ to UTC, but keeps its own zone apart, and backups go by local days."""
        if hasattr(time, "tzset"):
            os.environ.pop("TZ", None)
            if "TZ" in self.environment:
                os.environ["TZ"] = self.environment["TZ"]
            time.tzset()

    def open_browser(self, link: str) -> None:
        """From another process, since a umask belongs to all of a process's threads."""
        code = "import sys, webbrowser; webbrowser.open(sys.argv[1])"
        opener = subprocess.Popen(
            [sys.executable, "-I", "-c", code, link],
            env=self.environment,
            umask=self.umask,
            stderr=subprocess.DEVNULL,
        )
        threading.Thread(target=opener.wait, daemon=True).start()
