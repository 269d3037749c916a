"""The forms for an adventure, a scene, its cast and its cues."""

from collections.abc import Collection
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.library.forms import NOTES, CreatureFields, CreatureName
from encounters.models import Adventure, CastMember, Cue, Scene
from encounters.parties.forms import OnlyChanges, number
from encounters.rules import book
from encounters.rules.rulebook import Rulebook
from encounters.rules.story import script
from encounters.wording import stored, terms
from encounters.wording.terms import TERMS
from talesandtails.web.fields import Choice, Number, Words

KINDS = {"encounter": _("An encounter"), "story": _("A story scene"), "challenge": _("A challenge")}
MARKS = {
    "friend": _("Friend"),
    "corrupted": _("Corrupted"),
    "hidden": _("Hidden"),
    "glimpsed": _("Something in the bushes"),
    "hp_each": _("Its HP is for each hero"),
}
# What each kind of cue uses, and the one field that it can't do without.
USES = {
    "words": ("words", "label"),
    "riddle": ("words", "label"),
    "question": ("words",),
    "roll": ("stat", "dc", "label", "words", "whom"),
    "hazard": ("power", "label", "whom"),
    "treasure": ("power", "label", "whom"),
    "rest": ("rest", "label"),
    "choice": ("leads_to", "label"),
}


def text(rows: int) -> forms.Textarea:
    return forms.Textarea({"rows": rows})


class AdventureForm(OnlyChanges):
    name = Words(limits.TITLE_LENGTH, missing=_("Give it a name."), label=_("Adventure name"))
    about = Words(limits.NOTES_LENGTH, label=_("What it is about"), widget=text(4))

    STORY = ("about",)

    class Meta:
        model = Adventure
        fields = ["name", "about"]


class SceneForm(OnlyChanges):
    name = Words(limits.TITLE_LENGTH, missing=_("Give the scene a name."), label=_("Scene name"))
    kind = Choice(KINDS, label=_("It is"))
    place = Choice({"": _("Wherever the story is"), **terms.PLACES}, label=_("Place"))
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
    cost = Words(limits.SENTENCE_LENGTH, label=_("What a miss costs"))

    STORY = ("words", "notes", "chapter", "quest", "cost")

    class Meta:
        model = Scene
        fields = Scene.SCRIPT
        labels = {"steps_each": _("For each hero")}

    def __init__(self, *args: Any, taken: Collection[str], **options: Any) -> None:
        super().__init__(*args, **options)
        self.taken = taken

    def clean_steps(self) -> int:
        return int(self.cleaned_data["steps"] or self.instance.steps)

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if name != str(self.instance) and name in self.taken:
            taken = _("This adventure already has a scene called “{name}”. Give it its own name.")
            raise forms.ValidationError(taken.format(name=name))
        return name


class CastRow(CreatureName):
    name = Words(book.NAME_LENGTH, missing=_("Give the creature a name."), label=_("Name"))
    max_hp = number("max_hp", label=_("HP"), initial=book.SUGGESTED_HP)
    copies = Number(1, book.MAX_CREATURES, what=_("How many"), label=_("How many"), initial=1)

    class Meta:
        model = CastMember
        fields = ["name", "max_hp", "copies", "friend", "corrupted", "hidden"]
        labels = MARKS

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


class CueForm(forms.ModelForm):
    """One whose kind is Nothing is removed."""

    kind = Choice({"": _("Nothing"), **Cue.KINDS}, label=_("One tap for"))
    label = Words(limits.PURPOSE_LENGTH, label=_("On its button"))
    words = Words(limits.WORDS_LENGTH, label=_("Words"), widget=text(3))
    whom = Choice({"all": _("Everyone"), "one": _("One hero")}, label=_("For"))
    stat = Choice({stat: TERMS[stat] for stat in book.STATS}, label=_("With"))
    dc = Number(1, book.MAX_DC, what=TERMS["dc"], label=_("DC"), required=False)
    power = Choice({}, label=_("Which"))
    rest = Choice({name: TERMS[name] for name in ("short_rest", "long_rest")}, label=_("Which"))
    leads_to = Choice({}, label=_("It leads to"))

    class Meta:
        model = Cue
        fields = Cue.SCRIPT

    def __init__(self, *args: Any, rulebook: Rulebook, scenes: dict[str, str], **more: Any) -> None:
        super().__init__(*args, **more)
        self.powers = rulebook.powers
        shelves = rulebook.shelves
        named = {
            power.id: terms.power_name(power)
            for power in (*shelves.traps, *shelves.items, *shelves.powers)
        }
        self.fields["power"].choices = {"": "", **named}  # type: ignore[attr-defined]
        self.fields["leads_to"].choices = {"": "", **scenes}  # type: ignore[attr-defined]
        for name in ("label", "words"):
            self.initial[name] = stored.story(self.initial[name])

    def when(self) -> dict[str, str]:
        """For each field, the query for the kinds that use it."""
        return {
            name: "&".join([f"{self.prefix}-kind={kind}" for kind in USES if name in USES[kind]])
            for name in self.fields
        }

    def is_left_out(self) -> bool:
        return not self.instance.kind

    def _check(self, kind: str, given: dict[str, Any]) -> None:
        needed, power = USES[kind][0], self.powers.get(given["power"])
        if not given[needed]:
            self.add_error(needed, _("This cue needs it."))
        elif kind in ("roll", "question") and len(given["words"]) > limits.SENTENCE_LENGTH:
            too_long = _("Keep it to {most} letters or fewer.")
            self.add_error("words", too_long.format(most=limits.SENTENCE_LENGTH))
        elif kind == "hazard" and power and power.attack:
            self.add_error("power", _("Nobody aims a trap, so it can't roll to hit."))

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        if not given["kind"]:
            if self.instance._state.adding and (given["label"] or given["words"]):
                self.add_error(
                    "words" if given["words"] else "label",
                    _("Choose what this cue does, or clear its words."),
                )
            return given
        # Words that this kind has no use for stay, for when the cue is changed back.
        for name in set(given) - {"kind", "label", "words", *USES[given["kind"]]}:
            given[name] = script.Cue._field_defaults[name]
        for name in ("label", "words"):
            if given[name].splitlines() == self.initial[name].splitlines():
                given[name] = getattr(self.instance, name)
        given["dc"] = given["dc"] or book.DC
        self._check(given["kind"], given)
        return self.cleaned_data
