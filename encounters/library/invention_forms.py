"""The forms for a power and a made-up condition, on the narrator's pages and in the admin."""

from functools import cached_property
from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.drawings.fields import Picture
from encounters.models import Invention, LibraryPower, MadeUpCondition, inventions
from encounters.play.store import shelves
from encounters.rules import book, pictures
from encounters.rules.refusals import Refusal
from encounters.rules.rulebook import Rulebook
from encounters.rules.troubles import conditions
from encounters.wording import refusals, terms
from encounters.wording.terms import TERMS
from talesandtails.web.fields import Choice, Choices, Number, Words

STATS = {stat: TERMS[stat] for stat in book.STATS}
EDGES: dict[str, Any] = {"": _("No change"), **{edge: TERMS[edge] for edge in book.EDGES}}


def no_room_for(model: type[Invention], narrator_id: int) -> str | None:
    most = limits.POWERS if model is LibraryPower else limits.MADE_UP
    if model.objects.filter(narrator=narrator_id).count() < most:
        return None
    return _("Your library has room for {most} of these. Remove one first.").format(most=most)


def why_not_remove(condition: MadeUpCondition) -> str | None:
    givers = LibraryPower.objects.filter(narrator=condition.narrator_id, condition=condition.key)
    if not (power := givers.first()):
        return None
    return _("{power} gives this condition. Change or remove that first.").format(power=power)


class Size(Number):
    """A number, or a die. It cleans to (number, sides)."""

    def __init__(self, **options: Any) -> None:
        super().__init__(1, book.MAX_HP, required=False, **options)
        words = _("Type a number from 1 to {most}, or a die: d4, d6, d8, d10 or d12.")
        needs = format_lazy(words, most=book.MAX_HP)
        self.error_messages.update(dict.fromkeys(self.error_messages, needs))
        del self.widget.attrs["inputmode"]

    def clean(self, value: Any) -> tuple[int, int]:
        die = "".join(str(value or "").split()).lower().removeprefix("1")
        for sides in book.DICE:
            if die in (f"d{sides}", terms.die(sides).lower()):
                return 0, sides
        return super().clean(value) or 0, 0

    def has_changed(self, initial: Any, data: Any) -> bool:
        return str(initial or "") != str(data or "")


class InventionForm(forms.ModelForm):
    name = Words(limits.POWER_NAME_LENGTH, missing=_("Give it a name."), label=_("Name"))
    picture: forms.ChoiceField = Choice(inventions.PICTURES, label=_("Picture"))
    dc = Number(1, book.MAX_DC, what=TERMS["dc"], label=_("DC"), required=False)
    turns = Number(1, book.MAX_TURNS, what=TERMS["turns"], label=_("Turns"), required=False)

    @cached_property
    def rulebook(self) -> Rulebook:
        return shelves.rulebook(self.instance.narrator_id)

    def clean_dc(self) -> int:
        return self.cleaned_data["dc"] or book.DC

    def clean(self) -> dict[str, Any]:
        if self.instance._state.adding and (
            full := no_room_for(type(self.instance), self.instance.narrator_id)
        ):
            raise forms.ValidationError(full)
        self.instance.invented_by = None  # saving it here puts it in the library for good
        return self.cleaned_data


class PowerForm(InventionForm):
    picture = Picture(inventions.PICTURES, label=_("Picture"), required=False)
    shelf = Choice(
        {
            "power": _("A power"),
            "item": _("An item"),
            "treasure": _("A treasure"),
            "trap": _("A trap or aura"),
        },
        label=_("It is"),
    )
    takes = Choice({part: TERMS[part] for part in ("action", "quick")}, label=_("It takes"))
    reach = Choice(
        {"one": _("One target"), "several": _("Several"), "self": _("Only its user")},
        label=_("It reaches"),
    )
    roll = Choice(
        {"": _("None"), "attack": _("To hit"), "resist": _("To resist")}, label=_("Its roll")
    )
    stat = Choice(STATS, label=_("With"))
    change = Choice(
        {"": _("No change"), "damage": TERMS["damage"], "healing": TERMS["healing"]}, label=_("HP")
    )
    size = Size(label=_("How much"), help_text=_("A number, or a die from d4 to d12."))
    fire = forms.BooleanField(required=False, label=_("Fire"))
    condition = Choice({}, label=_("It gives"))
    until_cured = forms.BooleanField(required=False, label=_("Until cured"))
    cures = Choices({}, label=_("It ends"))
    speck = Choice(
        {"": _("No change"), "lift": _("Lifts one"), "leave": _("Leaves one")},
        label=TERMS["specks"],
    )
    uses = Number(1, book.MAX_COUNT, what=_("Uses"), label=_("Uses"), required=False)
    refill = Choice({"short": _("Any rest"), "long": _("A Long Rest")}, label=_("Refilled by"))

    class Meta:
        model = LibraryPower
        fields = [
            *("name", "picture", "shelf", "change", "size", "fire", "condition", "turns"),
            *("until_cured", "cures", "speck", "roll", "stat", "dc", "takes", "reach", "uses"),
            "refill",
        ]

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        power = self.instance
        is_treasure = (
            power.shelf == "item" and not power.as_power(self.rulebook.conditions).has_effect
        )
        self.initial = {
            **self.initial,
            "shelf": "treasure" if is_treasure else power.shelf,
            "roll": "attack" if power.attack else "resist" if power.resist else "",
            "stat": power.attack or power.resist or book.STATS[0],
            "size": power.amount or terms.die(power.die or book.DEFAULT_DIE),
            "uses": power.uses or None,
        }
        named = {rule.id: terms.condition_name(rule) for rule in self.rulebook.applicable}
        self.fields["condition"].choices = {"": _("No condition"), **named}  # type: ignore[attr-defined]
        self.fields["cures"].choices = named  # type: ignore[attr-defined]
        self.fields["uses"].widget.attrs["placeholder"] = _("no limit")
        self.fields["turns"].widget.attrs["placeholder"] = _("usual")

    def offer_only_what_can_be_given(self) -> None:
        """A trap is sprung, and nobody holds one."""
        shelf: Any = self.fields["shelf"]
        shelf.choices = [choice for choice in shelf.choices if choice[0] != "trap"]

    def when_it_lasts(self) -> str:
        """The query for the conditions that can be given a duration."""
        return "&".join([f"condition={r.id}" for r in self.rulebook.applicable if r.adjustable])

    def _check_duration(self, given: dict[str, Any]) -> None:
        if given["turns"] and given["until_cured"]:
            self.add_error("turns", _("Give a number of turns or Until cured, but not both."))
            return
        try:
            lasts: book.Duration = "open" if given["until_cured"] else given["turns"]
            conditions.duration(self.rulebook.conditions[given["condition"]], lasts)
        except Refusal as refusal:
            self.add_error("turns", refusals.refusal(refusal.why))

    def _check(self, given: dict[str, Any]) -> None:
        if given["change"] and not any(given["size"]):
            self.add_error("size", self.fields["size"].error_messages["required"])
        if given["roll"] == "attack" and given["shelf"] == "trap":
            self.add_error("roll", _("Nobody aims a trap, so it can't roll to hit."))
        elif given["roll"] == "attack" and given["reach"] != "one":
            self.add_error("reach", _("A roll to hit is against one target."))
        if given["condition"]:
            self._check_duration(given)

    def clean_picture(self) -> str:
        """The library shows a drawn treasure's stand-in. Leaving that ticked keeps the drawing."""
        ticked, had = self.cleaned_data["picture"], self.instance.picture
        return str(had if ticked in ("", pictures.ours(had)) else ticked)

    def clean(self) -> dict[str, Any]:
        given = super().clean()
        if self.errors.keys() - {"name"}:
            return given
        if given["shelf"] == "treasure":
            given |= {"shelf": "item", "roll": "", "change": "", "condition": "", "speck": ""}
            given["cures"] = []
        if not given["condition"]:
            given |= {"turns": None, "until_cured": False}
        given["uses"] = (given["shelf"] == "power" and given["uses"]) or 0
        given["fire"] = given["fire"] and given["change"] == "damage"

        power = self.instance
        power.amount, power.die = given["size"] if given["change"] else (0, 0)
        power.attack = given["stat"] if given["roll"] == "attack" else ""
        power.resist = given["stat"] if given["roll"] == "resist" else ""
        self._check(dict(given))
        return given


class MadeUpForm(InventionForm):
    for_child = Words(
        limits.SENTENCE_LENGTH,
        label=_("What to tell the child"),
        help_text=_("Such as: You have grown a splendid moustache!"),
    )
    blocks = Choices({part: TERMS[part] for part in book.TURN_PARTS}, label=_("It blocks"))
    attacks = Choice(EDGES, label=_("Their attacks"))
    checks = Choice(EDGES, label=_("Their other rolls"))
    attacked = Choice(EDGES, label=_("Attacks on them"))
    lasts = Choice(
        {"scene": _("This scene"), "turns": _("Some turns"), "cured": _("Until cured")},
        label=_("It lasts"),
    )
    damage_ends = forms.BooleanField(required=False, label=_("Damage ends it"))
    friend_ends = forms.BooleanField(required=False, label=_("A friend's Action ends it"))
    shake_off = Choice({"": _("No roll"), **STATS}, label=_("A roll to shake it off"))

    class Meta:
        model = MadeUpCondition
        fields = MadeUpCondition.FIELDS

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if name.casefold() == self.instance.name.casefold():
            return name  # an import, or bringing one back, can leave two of a name
        others = [
            rule for rule in self.rulebook.conditions.values() if rule.id != self.instance.key
        ]
        if name.casefold() in [terms.condition_name(rule).casefold() for rule in others]:
            raise forms.ValidationError(_("There is already a condition called that."))
        return name

    def clean(self) -> dict[str, Any]:
        given = super().clean()
        if given.get("lasts") != "turns":
            given["turns"] = None
        elif not given.get("turns") and "turns" not in self.errors:
            self.add_error("turns", self.fields["turns"].error_messages["required"])
        return given
