"""One module for each way of running: `home`, `hosted` and `dev`."""

import os


def hosting_is_wanted() -> bool:
    return bool(os.environ.get("DATABASE_URL") or os.environ.get("REDIS_URL"))


def choose() -> None:
    """Point Django at the module that the environment asks for, unless it names one itself."""
    way = "hosted" if hosting_is_wanted() else "home"
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", f"{__name__}.{way}")
