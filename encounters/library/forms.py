"""The form for a creature's sheet."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.drawings.fields import Picture
from encounters.models import Creature, CreatureSheet
from encounters.models.library import PICTURES
from encounters.parties.forms import OnlyChanges, SheetForm
from encounters.play.store import shelves
from encounters.rules import book
from encounters.wording import alphabet, terms
from talesandtails.web.fields import Choices, Number, Words

NOTES = _("Notes, for your eyes only")


def no_room_in_library(narrator_id: int) -> str | None:
    if Creature.objects.filter(narrator=narrator_id).count() < limits.LIBRARY:
        return None
    return _("A library has room for {most} creatures.").format(most=limits.LIBRARY)


class CreatureName(OnlyChanges):
    """One of ours is shown in the reader's language. Once it is renamed, it stays as typed."""

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        if "name" in self.changed_data and cleaned.get("name") != str(self.instance):
            self.instance.name_id = ""
        elif self.instance.name_id:
            cleaned["name"] = self.instance.name
        return cleaned


class CreatureFields(CreatureName, SheetForm):
    picture = Picture(PICTURES, "creature", label=_("Picture"), initial="critter")
    powers = Choices({}, label=_("Powers"))
    hearts_needed = Number(
        1, book.MAX_HEARTS, what=_("Hearts"), label=_("Hearts to win it over"), required=False
    )
    manner = Words(limits.SENTENCE_LENGTH, label=_("How to play it"))
    notes = Words(500, label=NOTES, widget=forms.Textarea({"rows": 3}))

    STORY = ("manner", "notes")

    @property
    def narrator_id(self) -> int:
        return int(self.instance.narrator_id)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        known = shelves.rulebook(self.narrator_id).powers
        self.initial["powers"] = own = [id for id in self.instance.powers if id in known]
        on_offer = [power for power in known.values() if power.shelf == "power" or power.id in own]
        self.powers_on_offer = alphabet.in_order(on_offer, terms.power_name)
        named = {power.id: terms.power_name(power) for power in self.powers_on_offer}
        self.fields["powers"].choices = named  # type: ignore[attr-defined]
        self.initial["hearts_needed"] = self.instance.hearts_needed or None
        self.fields["hearts_needed"].widget.attrs["placeholder"] = _("by its HP")

    def clean_hearts_needed(self) -> int:
        return self.cleaned_data["hearts_needed"] or 0

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        if len(cleaned.get("powers", ())) > limits.CREATURE_POWERS:
            too_many = _("A creature has room for {most} powers.")
            self.add_error("powers", too_many.format(most=limits.CREATURE_POWERS))
        return cleaned


class CreatureForm(CreatureFields):
    class Meta:
        model = Creature
        fields = CreatureSheet.TYPED

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        if self.instance._state.adding and (full := no_room_in_library(self.instance.narrator_id)):
            raise forms.ValidationError(full)
        if self.has_changed():
            self.instance.suggested = False
        return cleaned
