"""Where turning leads from the first and the last page of a chapter."""

from typing import NamedTuple

from django.urls import reverse

from .by_tale import Tale


class Ways(NamedTuple):
    back: str = ""
    on: str = ""


def _either_side(party_id: str, route: str, *within: int, at: int, last: int) -> Ways:
    contents = reverse("storybook", args=[party_id], fragment="contents")
    return Ways(
        reverse(route, args=[party_id, *within, at - 1], fragment="last") if at > 1 else contents,
        reverse(route, args=[party_id, *within, at + 1]) if at < last else contents,
    )


def through_the_book(party_id: str, chapter: int, chapters: int) -> Ways:
    return _either_side(party_id, "chapter", at=chapter, last=chapters)


def through_a_tale(party_id: str, tale: Tale, part: int) -> Ways:
    """Past any nights on which it was put aside."""
    return _either_side(party_id, "read-tale", tale.number, at=part, last=len(tale.parts))
