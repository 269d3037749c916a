"""What a scene's form and a cue's share: words, and other words for when a tale remembers."""

from collections.abc import Collection
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from encounters import limits
from talesandtails.web.fields import Choice, Words

from .offers import Offers, Options

ANSWER = "{answer}"
STRAY_ANSWER = _(
    "{answer} works only in the words for when the tale remembers an answer. "
    "Choose the question there, or take {answer} out."
)


def text(rows: int) -> forms.Textarea:
    return forms.Textarea({"rows": rows})


class Recalling(forms.ModelForm):
    recalls = Choice({}, label=_("If the tale remembers that"))
    recalled = Words(
        limits.WORDS_LENGTH,
        label=_("Read these words instead"),
        help_text=_("If it remembers an answer, {answer} stands for what was typed."),
        widget=text(3),
    )

    def __init__(self, *args: Any, offers: Offers, **options: Any) -> None:
        super().__init__(*args, **options)
        self.offers = offers
        self.offer("recalls", offers.memories(self.instance, "recalls", _("Nothing")))

    def offer(self, name: str, options: Options) -> None:
        self.fields[name].choices = options  # type: ignore[attr-defined]

    def gaps(self) -> list[str]:
        return self.offers.gaps_in(self.instance)

    def _is_edited(self, *names: str) -> bool:
        return any(self.cleaned_data[name] != getattr(self.instance, name) for name in names)

    def check_words(self, shown: Collection[str]) -> None:
        """Only what was edited, so that a hand-made file's oddities keep nothing from saving."""
        given, found = dict(self.cleaned_data), {}
        answers = given["recalls"] in self.offers.questions
        for name in shown:
            is_stray = ANSWER in str(given[name]) and not (name == "recalled" and answers)
            if is_stray and self._is_edited(name, *["recalls"] * (name == "recalled")):
                found[name] = STRAY_ANSWER
        if "recalled" in shown and self._is_edited("words", "recalls", "recalled"):
            if given["recalled"] and not given["recalls"]:
                found["recalls"] = _("Choose what the tale has to remember, or clear those words.")
            if given["recalls"] and not given["recalled"]:
                found["recalled"] = _("Write the words for when the tale remembers that.")
            if given["recalled"] and not given["words"]:
                found["words"] = _("Write these too, for when the tale remembers nothing.")
        for name, problem in found.items():
            self.add_error(name, problem)
