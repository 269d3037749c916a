"""A party's own drawings. One gallery is active at a time, as one language is."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import cached_property, wraps
from hashlib import sha256
from typing import Any, NamedTuple, cast

from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from encounters.rules import pictures
from talesandtails.web.languages import Function, cached_by_language

KINDS = {
    "hero": _("A hero"),
    "creature": _("A creature"),
    "treasure": _("A treasure"),
    "place": _("A place"),
    "scene": _("A scene for the storybook"),
}
STAND_INS = {
    "hero": "fox",
    "creature": "critter",
    "treasure": "gem",
    "place": "meadow",
    "scene": "meadow",
}
UNNAMED = _("Our drawing")


class Hung(NamedTuple):
    """A `Drawing`, without its bytes."""

    party_id: str
    key: str
    kind: str
    name: str
    digest: str
    is_framed: bool
    is_shown: bool
    seat_id: str | None
    hero: str

    def __str__(self) -> str:
        return self.name or str(UNNAMED)

    @property
    def is_waiting(self) -> bool:
        """A child has sent it, and the narrator has not allowed it yet."""
        return bool(self.seat_id)

    @property
    def picture(self) -> str:
        return pictures.with_drawing(STAND_INS[self.kind], self.key)

    @property
    def address(self) -> str:
        return active().address(self)


@dataclass(frozen=True)
class Gallery:
    party_id: str = ""
    drawings: tuple[Hung, ...] = ()  # newest first
    loading: str = "lazy"  # of each <img>

    @cached_property
    def by_key(self) -> dict[str, Hung]:
        return {one.key: one for one in self.drawings}

    @cached_property
    def stamp(self) -> str:
        """Empty for none, so that all parties without drawings share what is cached."""
        return sha256(repr(self).encode()).hexdigest() if self.drawings else ""

    @cached_property
    def for_print(self) -> "Gallery":
        """Safari prints a picture only if it has been fetched."""
        return replace(self, loading="eager")

    def address(self, image: Hung | str) -> str:
        """Of a drawing, or of one of our places."""
        if isinstance(image, Hung):
            # A mended drawing has a new one, so a device can keep each for good.
            return reverse("drawing-image", args=[image.party_id, image.key, image.digest])
        return static(f"art/places/{image}.svg")

    def of_kind(self, kind: str) -> list[Hung]:
        return [one for one in self.drawings if one.kind == kind and not one.is_waiting]

    def to_choose_from(self, kind: str, chosen: str) -> list[Hung]:
        """The one that is chosen stays among them, even if it has become another kind."""
        key = pictures.drawing_in(chosen)
        found = [one for one in self.drawings if one.kind == kind or one.key == key]
        return [one._replace(kind=kind) for one in found if not one.is_waiting]


_active: ContextVar[Gallery] = ContextVar("gallery")


def active() -> Gallery:
    return _active.get(Gallery())


@contextmanager
def showing(gallery: Gallery) -> Iterator[None]:
    token = _active.set(gallery)
    try:
        yield
    finally:
        _active.reset(token)


def find(picture: str) -> Hung | None:
    """None for one of ours, and for a drawing that is deleted or another party's."""
    key = pictures.drawing_in(picture)
    return active().by_key.get(key) if key else None


def cached(most: int) -> Callable[[Function], Function]:
    """`cached_by_language`, for HTML that may show a drawing."""

    def decorate(function: Function) -> Function:
        in_gallery = cached_by_language(most)(lambda stamp, *args: function(*args))

        @wraps(function)
        def remembered(*args: Any) -> Any:
            return in_gallery(active().stamp, *args)

        return cast(Function, remembered)

    return decorate
