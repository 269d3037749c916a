"""The forms for library creatures and prepared encounters."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.models import Creature, CreatureSheet, PreparedCreature, PreparedEncounter
from encounters.parties.forms import OnlyChanges, SheetForm, number
from encounters.play.store import shelves
from encounters.rules import book
from encounters.wording import terms
from heroes.models import Party
from talesandtails.web.fields import Choices, Number, Words

NOTES = _("Notes, for your eyes only")


def no_room_in_library(narrator_id: int) -> str | None:
    if Creature.objects.filter(narrator=narrator_id).count() < limits.LIBRARY:
        return None
    return _("A library has room for {most} creatures.").format(most=limits.LIBRARY)


def no_room_for_a_plan(party: Party) -> str | None:
    if party.prepared.count() < limits.PREPARED:
        return None
    return _("A party has room for {most} prepared encounters.").format(most=limits.PREPARED)


class CreatureForm(SheetForm):
    powers = Choices({}, label=_("Powers"))
    hearts_needed = Number(
        1, book.MAX_HEARTS, what=_("Hearts"), label=_("Hearts to win it over"), required=False
    )
    manner = Words(limits.SENTENCE_LENGTH, label=_("How to play it"))
    notes = Words(500, label=NOTES, widget=forms.Textarea({"rows": 3}))

    class Meta:
        model = Creature
        fields = CreatureSheet.FIELDS

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        known = shelves.rulebook(self.instance.narrator_id).powers
        self.initial["powers"] = own = [id for id in self.instance.powers if id in known]
        on_offer = [power for power in known.values() if power.shelf == "power" or power.id in own]
        self.powers_on_offer = sorted(on_offer, key=terms.power_name)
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
        if self.instance._state.adding and (full := no_room_in_library(self.instance.narrator_id)):
            raise forms.ValidationError(full)
        if self.has_changed():
            self.instance.suggested = False
        return cleaned


class PreparedForm(OnlyChanges):
    name = Words(60, missing=_("Give the encounter a name."), label=_("Encounter name"))
    notes = Words(2000, label=NOTES, widget=forms.Textarea({"rows": 4}))

    class Meta:
        model = PreparedEncounter
        fields = ["name", "notes"]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if name != self.instance.name and self.instance.party.prepared.filter(name=name).exists():
            taken = _(
                "You already have an encounter called “{name}”. "
                "Open it under Prepared encounters, or give this one its own name."
            )
            raise forms.ValidationError(taken.format(name=name))
        return name


class PreparedCreatureForm(OnlyChanges):
    name = Words(book.NAME_LENGTH, missing=_("Give the creature a name."), label=_("Name"))
    max_hp = number("max_hp", label=_("HP"), initial=book.SUGGESTED_HP)
    copies = Number(1, book.MAX_CREATURES, what=_("How many"), label=_("How many"), initial=1)
    remove = forms.BooleanField(required=False, label=_("Remove"))

    class Meta:
        model = PreparedCreature
        fields = ["name", "max_hp", "copies", "corrupted", "hidden"]
        labels = {"corrupted": _("Corrupted"), "hidden": _("Hidden")}

    def clean(self) -> dict[str, Any]:
        remove = self.cleaned_data.pop("remove", False)
        return {**super().clean(), "remove": remove}
