"""The narrator adds, rewords or drops a line of the storybook, and titles a chapter."""

from django import forms
from django.db.models import Max
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from encounters import limits, play
from encounters.access.guards import NarratorRequest, party_page, posted
from encounters.models import Retelling
from heroes.models import Party
from talesandtails.web.fields import Number, OneOf, Words

from . import chapters


class RetellingForm(forms.Form):
    kind = OneOf(Retelling.Kind.values)
    number = Number(0, 2**30 - 1)
    index = Number(0, 2**30 - 1, required=False)  # a new line has none yet
    words = Words(limits.WORDS_LENGTH)
    do = OneOf(["drop", "put_back"], required=False)

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("kind") == "title" and len(given.get("words", "")) > limits.TITLE_LENGTH:
            too_long = _("Keep it to {most} letters or fewer.")
            self.add_error("words", too_long.format(most=limits.TITLE_LENGTH))

    def save(self, party: Party) -> None:
        kind, number, index, words, do = (self.cleaned_data[name] for name in self.fields)
        rows = Retelling.objects.filter(party=party, kind=kind, number=number)
        if index is None and kind == Retelling.Kind.ADD:
            same = rows.filter(words=words).first()  # from Back, and Save again
            index = same.index if same else (rows.aggregate(last=Max("index"))["last"] or 0) + 1
        rows.filter(index=index or 0).delete()
        words = "" if do else words
        if words or (do == "drop" and kind == Retelling.Kind.REWORD):
            rows.create(party=party, kind=kind, number=number, index=index or 0, words=words)


@party_page
def edit(request: NarratorRequest, party: Party, number: int) -> HttpResponse:
    nights = chapters.game_nights(party.pk)
    if number > len(nights):
        raise Http404
    form = RetellingForm(posted(request))
    if form.is_valid():
        is_full = Retelling.objects.filter(party=party).count() >= limits.RETELLINGS
        if is_full and form.cleaned_data["do"] != "put_back":
            full = _("A storybook has room for {most} changes. Put a line back first.")
            form.add_error("words", full.format(most=limits.RETELLINGS))
        else:
            form.save(party)
            play.sheets_changed(party.pk)  # for a recap that is showing
            return redirect(f"{request.path}#page-{request.POST.get('page', '')[:12]}")
    context = {"party": party, "chapter": chapters.chapter(party.pk, nights, number), "form": form}
    return render(request, "storybook/edit.html", context)
