"""The forms for an adventure, a scene and its cast."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.drawings.fields import Picture
from encounters.library import namesakes
from encounters.library.forms import NOTES, CreatureFields, CreatureName
from encounters.models import Adventure, CastMember, Scene
from encounters.parties.forms import OnlyChanges, number
from encounters.rules import book
from encounters.wording import terms
from encounters.wording.terms import TERMS
from talesandtails.web.fields import Choice, Number, Words

from .recalling import Recalling, text

KINDS = {"encounter": _("An encounter"), "story": _("A story scene"), "challenge": _("A challenge")}
MARKS = {
    "friend": _("Friend"),
    "corrupted": _("Corrupted"),
    "hidden": _("Hidden"),
    "glimpsed": _("Something in the bushes"),
    "hp_each": _("Its HP is for each hero"),
}


class AdventureForm(OnlyChanges):
    name = Words(limits.TITLE_LENGTH, missing=_("Give it a name."), label=_("Adventure name"))
    about = Words(limits.NOTES_LENGTH, label=_("What it is about"), widget=text(4))

    STORY = ("about",)

    class Meta:
        model = Adventure
        fields = ["name", "about"]


class SceneForm(OnlyChanges, Recalling):
    name = Words(limits.TITLE_LENGTH, missing=_("Give the scene a name."), label=_("Scene name"))
    kind = Choice(KINDS, label=_("It is"))
    place = Picture(
        {"": _("Wherever the story is"), **terms.PLACES}, "place", label=_("Place"), required=False
    )
    words = Words(
        limits.WORDS_LENGTH,
        label=_("Words to read aloud"),
        help_text=_("The TV and the storybook show them, with the scene's name."),
        widget=text(5),
    )
    notes = Words(limits.NOTES_LENGTH, label=NOTES, widget=text(4))
    chapter = Words(limits.TITLE_LENGTH, label=_("It begins a game night, called"))
    quest = Words(limits.SENTENCE_LENGTH, label=_("The quest so far, for Last time…"))
    steps = Number(*book.STEPS, what=TERMS["steps"], label=_("Steps"), required=False)
    slips = Number(*book.SLIPS, what=_("Slips"), label=_("Slips"), required=False)
    cost = Words(limits.SENTENCE_LENGTH, label=_("What a miss costs"))
    bedtime = Words(
        limits.WORDS_LENGTH,
        label=_("Words for skipping here at bedtime"),
        help_text=_("Time for bed leads to the night's next scene that has these, and reads them."),
        widget=text(3),
    )

    STORY = ("words", "notes", "chapter", "quest", "cost", "recalled", "bedtime")

    class Meta:
        model = Scene
        fields = Scene.SCRIPT
        labels = {"steps_each": _("For each hero")}

    def clean_slips(self) -> int:
        return int(self.cleaned_data["slips"] or 0)

    def clean_steps(self) -> int:
        return int(self.cleaned_data["steps"] or self.instance.steps)

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if name != str(self.instance) and name in self.offers.scenes.values():
            taken = _("This adventure already has a scene called “{name}”. Give it its own name.")
            raise forms.ValidationError(taken.format(name=name))
        return name

    def clean(self) -> dict[str, Any]:
        super().clean()
        if not self.errors:
            self.check_words(("name", *self.STORY))
        return self.cleaned_data


class CastRow(CreatureName):
    name = Words(book.NAME_LENGTH, missing=_("Give the creature a name."), label=_("Name"))
    max_hp = number("max_hp", label=_("HP"), initial=book.SUGGESTED_HP)
    copies = Number(1, book.MAX_CREATURES, what=_("How many"), label=_("How many"), initial=1)

    class Meta:
        model = CastMember
        fields = ["name", "max_hp", "copies", *CastMember.MARKS]
        labels = MARKS

    def clean(self) -> dict[str, Any]:
        """Until its sheet says who it is, it goes by its name. A friend is no monster."""
        given, member = super().clean(), self.instance
        is_undrawn = member.picture in ("critter", "kid") and not (member.follows or member.name_id)
        if is_undrawn and given.get("name", member.name) != member.name:
            usual = "kid" if member._state.adding and given.get("friend") else member.picture
            member.picture = namesakes.picture_of(given["name"]) or usual
        return given

    def is_left_out(self) -> bool:
        return bool(self.cleaned_data.get("DELETE"))


class MemberForm(CreatureFields):
    """A cast member's whole sheet."""

    fewest_heroes = Number(
        1, book.MAX_HEROES, what=_("Heroes"), label=_("Only with at least this many heroes")
    )

    class Meta:
        model = CastMember
        fields = (*CastMember.TYPED, "fewest_heroes", "hp_each", *CastMember.MARKS)
        labels = MARKS

    @property
    def narrator_id(self) -> int:
        return int(self.instance.scene.adventure.party.narrator_id)
