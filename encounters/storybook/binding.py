"""Many chapters as one book, to print or to send. They are drawn one by one, between taps."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from talesandtails.web.right_of_way import giving_way

from .by_tale import Contents, Part, Tale
from .chapters import Chapter, chapter


class Book(NamedTuple):
    tales: list[Tale]
    chapters: list[SafeString]
    has_ended: bool

    @property
    def has_contents(self) -> bool:
        return len(self.tales) > 1 or len(self.chapters) > 1


def _first_page(part: Part, chapter: Chapter) -> int | None:
    whole, own = (
        next((page.number for page in one.pages if page.is_shown), None)
        for one in (chapter, part.of(chapter))
    )
    return None if own == whole else own


def _bound(tales: list[Tale], chapters: Iterable[Chapter], reader: dict[str, Any] | None) -> Book:
    context = reader or {"for_children": True}
    drawn, has_ended = [], False
    for one in giving_way(chapters):
        parts = [part for tale in tales for part in tale.parts if part.number == one.number]
        for part in parts:
            part.first_page = _first_page(part, one)
        its = {"chapter": one, "linked_pages": {part.first_page for part in parts}}
        drawn.append(render_to_string("storybook/chapter.html", context | its))
        has_ended = one.ends_a_tale
    return Book(tales, drawn, has_ended)


def whole_book(party_id: str, contents: Contents, reader: dict[str, Any] | None = None) -> Book:
    numbers = range(1, len(contents.nights) + 1)
    chapters = (chapter(party_id, contents.nights, number) for number in numbers)
    return _bound(contents.tales, chapters, reader)


def one_tale(party_id: str, nights: Sequence[int], tale: Tale) -> Book:
    """By itself, its chapters count from 1."""
    numbered = list(enumerate(tale.parts, 1))
    chapters = (
        part.of(chapter(party_id, nights, part.number))._replace(number=number)
        for number, part in numbered
    )
    parts = [replace(part, number=number) for number, part in numbered]
    return _bound([replace(tale, parts=parts)], chapters, None)
