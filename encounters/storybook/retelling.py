"""The narrator adds, rewords or leaves out lines of the storybook, and titles a chapter."""

import re
from dataclasses import dataclass
from typing import Any, Self

from django import forms
from django.db import transaction
from django.db.models import Max
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from encounters import limits
from encounters.access import receipts
from encounters.access.guards import NarratorRequest, party_page, posted
from encounters.models import Retelling
from encounters.wording.stored import story
from heroes.models import Party
from talesandtails.web.fields import Words

from . import chapters, contents, own_pictures
from .chapters import Chapter
from .lines import Line
from .pages import ON_ITS_PAGE, Page

NEW = "new"  # the spot at the foot of a page, for a line to add
SPOT = re.compile(r"(reword|add|title|new)-([0-9]{1,9})-([0-9]{1,9})")
LONG_LINE = 120  # letters, past which its field is taller


@dataclass(frozen=True, order=True)
class Spot:
    """A place in the book that can be retold. Its field is named after it."""

    kind: str
    number: int
    place: int = 0

    @classmethod
    def named(cls, name: str) -> Self | None:
        found = SPOT.fullmatch(name)
        return cls(found[1], int(found[2]), int(found[3])) if found else None

    def __str__(self) -> str:
        return f"{self.kind}-{self.number}-{self.place}"


@dataclass
class Leaf:
    page: Page
    lines: list[tuple[Line, forms.BoundField]]
    new_line: forms.BoundField
    picture: own_pictures.Choice


class ChapterForm(forms.Form):
    """Any button saves every field. One that isn't sent stays as it is."""

    def __init__(self, sent: Any, party: Party, chapter: Chapter) -> None:
        super().__init__(None if sent is None else sent.dict())
        self.retellings = Retelling.objects.filter(party=party)
        self.party = party
        self.spots: dict[str, Spot] = {}
        title = Spot(Retelling.Kind.TITLE, chapter.night)
        self.title = self._field(title, story(chapter.title), _("The chapter's title"))
        self.leaves = [self._leaf(page) for page in chapter.pages]
        # Play may have taken a line out of the chapter while it was being reworded.
        strays = filter(None, map(Spot.named, self.data.keys() - self.fields.keys()))
        self.strays = [self._field(spot, "", _("Reword it")) for spot in sorted(strays)]

    def _field(self, spot: Spot, words: str, label: str) -> forms.BoundField:
        most = limits.TITLE_LENGTH if spot.kind == Retelling.Kind.TITLE else limits.WORDS_LENGTH
        widget = forms.Textarea({"rows": 6 if len(words) > LONG_LINE else 2})
        self.fields[str(spot)] = Words(most, label=label, initial=words, widget=widget)
        self.spots[str(spot)] = spot
        self.data = {str(spot): words, **self.data}
        return self[str(spot)]

    def _leaf(self, page: Page) -> Leaf:
        lines = []
        for line in page.lines:
            kind = Retelling.Kind.REWORD if line.event else Retelling.Kind.ADD
            spot = Spot(kind, line.number, line.place_in_entry)
            lines.append((line, self._field(spot, line.words, _("Reword it"))))
        new_line = self._field(Spot(NEW, page.number), "", _("Add a line"))
        return Leaf(page, lines, new_line, own_pictures.Choice.on(page, self.data))

    def _row(self, spot: Spot, new_key: str = "") -> Retelling:
        if spot.kind == NEW:
            added = self.retellings.filter(kind=Retelling.Kind.ADD, number=spot.number)
            last = max(added.aggregate(last=Max("index"))["last"] or 0, ON_ITS_PAGE)
            where = {"kind": Retelling.Kind.ADD, "number": spot.number, "index": last + 1}
            return added.filter(key=new_key).first() or Retelling(key=new_key, **where)
        where = {"kind": spot.kind, "number": spot.number, "index": spot.place}
        return self.retellings.filter(**where).first() or Retelling(**where)

    def _keep(self, row: Retelling, words: str, *, left_out: bool = False) -> None:
        row.party, row.words, row.left_out = self.party, words, left_out
        if words or (left_out and row.kind == Retelling.Kind.REWORD):
            row.save()
        elif row.pk:
            row.delete()

    @transaction.atomic
    def save(self, new_key: str) -> None:
        """Raises ValidationError, and saves nothing, if the book has no room."""
        for name, spot in self.spots.items():
            if self.cleaned_data[name] != self.fields[name].to_python(self[name].initial):
                self._keep(self._row(spot, new_key), self.cleaned_data[name])
        if spot_to_drop := self.spots.get(self.data.get("leave_out", "")):
            row = self._row(spot_to_drop, new_key)
            self._keep(row, row.words, left_out=True)
        if spot_to_mend := self.spots.get(self.data.get("put_back", "")):
            row = self._row(spot_to_mend, new_key)
            self._keep(row, row.words if row.left_out else "")
        own_pictures.save(self.party, self.data)
        if self.retellings.count() > limits.RETELLINGS:
            full = _("A storybook has room for {most} changes. Put a line back first.")
            raise forms.ValidationError(full.format(most=limits.RETELLINGS))

    def page_in_hand(self) -> str:
        """The anchor of the page whose button was tapped."""
        tapped = {self.data.get(button) for button in ("save", "leave_out", "put_back")}
        for leaf in self.leaves:
            fields = [field for line, field in leaf.lines] + [leaf.new_line]
            if leaf.picture.field in tapped or any(field.name in tapped for field in fields):
                return f"#page-{leaf.page.number}"
        return ""


@party_page
def edit(request: NarratorRequest, party: Party, number: int) -> HttpResponse:
    nights = contents.game_nights(party.pk)
    if number > len(nights):
        raise Http404
    chapter = chapters.chapter(party.pk, nights, number)
    form = ChapterForm(posted(request), party, chapter)
    if form.is_valid():
        try:
            form.save(receipts.key_for_a_new_row(request))
        except forms.ValidationError as problem:
            form.add_error(None, problem)
        else:
            return redirect(request.path + form.page_in_hand())
    context = {"party": party, "chapter": chapter, "form": form}
    return render(request, "storybook/edit.html", context)
