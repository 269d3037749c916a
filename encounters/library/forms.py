"""The forms for library creatures and prepared encounters."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.models import Creature, CreatureSheet, PreparedCreature, PreparedEncounter
from encounters.parties.forms import OnlyChanges, SheetForm, number
from encounters.rules import book
from heroes.models import Party
from talesandtails.web.fields import Number, Words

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
    trick = Words(limits.CAUSE_LENGTH, label=_("Trick"), help_text=_("Such as Ice Breath."))
    notes = Words(500, label=NOTES, widget=forms.Textarea({"rows": 3}))

    class Meta:
        model = Creature
        fields = CreatureSheet.FIELDS

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        if cleaned.get("trick") and not cleaned.get("trick_condition"):
            self.add_error("trick_condition", _("Choose what the trick does."))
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
