"""The quick way to write a tale: one page, and then it begins."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.access import receipts
from encounters.access.guards import NarratorRequest, party_page, posted
from encounters.archive import taking_in
from encounters.art import gallery
from encounters.models import Adventure
from encounters.rules import book
from encounters.wording import alphabet, terms
from heroes.models import Party
from talesandtails.web.fields import Choice, Words

from . import quick
from .recalling import ANSWER, STRAY_ANSWER
from .views import begin


def _line(label: Any, example: Any) -> Words:
    widget = forms.Textarea({"rows": 3, "placeholder": example})
    missing = _("Write a line or two here.")
    return Words(limits.WORDS_LENGTH, missing=missing, label=label, widget=widget)


class QuickForm(forms.Form):
    name = Words(limits.TITLE_LENGTH, label=_("Its title, if you like"))
    wrong = _line(_("What is wrong?"), _("One morning, all the spoons had gone."))
    journey = _line(_("The journey"), _("The friends followed a clinking sound into the woods."))
    place = Choice({}, label=_("Where to?"), initial="forest")
    showdown = _line(_("The showdown"), _("There sat a dragon, building a spoon castle. “Mine!”"))
    foe = Words(
        book.NAME_LENGTH,
        label=_("Who is behind it?"),
        help_text=_("Leave it empty, and a creature that fits your words or the place comes on."),
    )
    home = _line(_("Home again"), _("That night there was pudding for everyone, with two spoons."))

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        places = alphabet.in_order(terms.PLACES.items(), lambda place: str(place[1]))
        drawn = [
            (one.picture, terms.place(one.picture)) for one in gallery.active().of_kind("place")
        ]
        self.fields["place"].choices = drawn + places  # type: ignore[attr-defined]

    def clean(self) -> None:
        for name in [name for name in quick.PARTS if ANSWER in self.cleaned_data.get(name, "")]:
            self.add_error(name, STRAY_ANSWER)

    @property
    def lines(self) -> quick.Lines:
        return quick.Lines(*[self.cleaned_data[name] for name in quick.Lines._fields])

    @property
    def title(self) -> str:
        """With none, it goes by how it begins, as nursery rhymes do."""
        beginning = Truncator(" ".join(self.lines.wrong.split())).words(7, "…").removesuffix(".")
        return self.cleaned_data["name"] or Truncator(beginning).chars(limits.TITLE_LENGTH)


def _write(row: Adventure, form: QuickForm) -> None:
    """A form that is changed and sent again writes the same tale afresh."""
    row.name = form.title
    row.save()
    row.scenes(manager="with_removed").all().delete()
    for script in quick.scripts_for(row, form.lines):
        script.save()


@party_page
def quick_tale(request: NarratorRequest, party: Party) -> HttpResponse:
    form = QuickForm(posted(request))
    if form.is_valid():
        key = receipts.key_for_a_new_row(request)
        row = party.adventures.filter(key=key).first() or Adventure(party=party, key=key)
        if not row.pk and (full := taking_in.no_room(party, adventures=1, scenes=len(quick.PARTS))):
            form.add_error(None, full)
        else:
            _write(row, form)
            begin(party, row)
            return receipts.made(redirect(party), reverse("adventure", args=[party.pk, row.pk]))
    return render(request, "adventures/quick.html", {"party": party, "form": form})
