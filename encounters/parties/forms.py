"""The forms for parties and sheets, on the narrator's pages and in the admin."""

from collections.abc import Iterable
from typing import Any, ClassVar

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from encounters.drawings.fields import Picture
from encounters.models import Combatant
from encounters.rules import book, pictures
from encounters.rules.who.styles import STYLES
from encounters.wording.stored import story
from encounters.wording.terms import TERMS
from heroes import looks
from heroes.models import USUAL_NAME, Hero, Party
from talesandtails.web.fields import Choice, Number, Switch, Words


def number(name: str, *, label: Any = None, **options: Any) -> Number:
    label = label or TERMS[name]
    return Number(*book.NUMBERS[name], what=label, label=label, **options)


def hero_names_problem(names: Iterable[str], party: Party | None = None) -> str | None:
    in_play = (
        Combatant.objects.filter(party=party.pk, is_hero=False, retired=False) if party else ()
    )
    creatures, seen = {one.name.casefold() for one in in_play}, set()
    for name in names:
        if name.casefold() in creatures:
            taken = _("A creature in play is called {name}. Choose another name, or end the scene.")
            return taken.format(name=name)
        if name.casefold() in seen:
            taken = _("There is already a hero called {name}. Give each their own name.")
            return taken.format(name=name)
        seen.add(name.casefold())
    if len(seen) > book.MAX_HEROES:
        return _("A party has room for {most} heroes.").format(most=book.MAX_HEROES)
    return None


class OnlyChanges(forms.ModelForm):
    """Saves just the fields that were edited, so that an old tab undoes nobody else's change."""

    STORY: ClassVar[
        tuple[str, ...]
    ] = ()  # fields besides the name that may hold words that we ship

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        # A new sheet's empty numbers would hide the suggested ones.
        self.initial = {name: value for name, value in self.initial.items() if value is not None}
        self.initial |= {n: story(self.initial[n]) for n in self.STORY if n in self.initial}
        if not self.instance._state.adding:
            self.initial["name"] = str(self.instance)
        for field in self.fields.values():
            field.show_hidden_initial = not self.instance._state.adding

    def clean(self) -> dict[str, Any]:
        for name in list(self.cleaned_data):
            shown = (
                self.fields[name].show_hidden_initial and self.add_initial_prefix(name) in self.data
            )
            if shown and name not in self.changed_data:
                self.cleaned_data[name] = getattr(self.instance, name)
        return self.cleaned_data


class PartyForm(OnlyChanges):
    name = Words(60, missing=_("Give the party a name."), label=_("Party name"))
    speck_dc = Number(
        1,
        book.MAX_DC,
        what=_("A DC"),
        required=False,
        label=_("DC to shake off a speck"),
        help_text=format_lazy(_("Leave it empty for the book's {dc}."), dc=book.DC),
    )

    class Meta:
        model = Party
        fields = [
            "name",
            "theme",
            "calm",
            "show_creature_hp",
            "speck_dc",
            "short_rest_heals_all",
            "help_inspires",
            "players_end_turns",
        ]


class NewPartyForm(forms.Form):
    name = Words(60, missing=_("Give the party a name."), label=_("Party name"), initial=USUAL_NAME)


class SheetForm(OnlyChanges):
    name = Words(
        book.NAME_LENGTH, missing=_("Every hero and creature needs a name."), label=_("Name")
    )
    max_hp = number("max_hp", initial=book.SUGGESTED_HP)
    dodge = number("dodge", required=False, initial=book.DEFAULT_DODGE)
    might = number("might", required=False, initial=0)
    swift = number("swift", required=False, initial=0)
    keen = number("keen", required=False, initial=0)
    warm = number("warm", required=False, initial=0)
    brave = number("brave", required=False, initial=0)
    damage_die = forms.TypedChoiceField(
        coerce=int,
        required=False,
        choices={sides: format_lazy(_("d{sides}"), sides=sides) for sides in book.DICE},
        label=_("Damage die"),
        initial=book.DEFAULT_DIE,
    )

    def clean_damage_die(self) -> int:
        return int(self.cleaned_data["damage_die"] or self.instance.damage_die)

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        for name in ("dodge", *book.STATS):
            if name in cleaned and cleaned[name] is None:
                cleaned[name] = self.fields[name].initial
        return cleaned

    def numbers(self) -> list[forms.BoundField]:
        return [self[name] for name in ("dodge", *book.STATS, "damage_die")]


def style_field() -> Choice:
    styles = {style.id: _(style.name) for style in STYLES.values()}
    return Choice({"": _("No style"), **styles}, label=_("Style"))


class HeroFields(SheetForm):
    picture = Picture(looks.ANIMALS, "hero", label=_("Animal"), initial="fox")
    style = style_field()
    pronoun = Choice(looks.PRONOUNS, label=looks.ASKS_PRONOUN)

    class Meta:
        model = Hero
        fields = [
            "name",
            "picture",
            "colour",
            "style",
            "pronoun",
            "in_pictures",
            "max_hp",
            "dodge",
            *book.STATS,
            "damage_die",
        ]

    def clean_picture(self) -> str:
        """The animal that they were stands in for a drawing."""
        picture: str = self.cleaned_data["picture"]
        key = pictures.drawing_in(picture)
        return pictures.with_drawing(self.instance.picture, key) if key else picture

    def clean(self) -> dict[str, Any]:
        """A new style fills in the stats, but for any that were typed along with it."""
        cleaned = super().clean()
        if cleaned.get("style") and "style" in self.changed_data:
            for stat, bonus in STYLES[cleaned["style"]].stats.items():
                if stat not in self.changed_data or not self[stat].data:
                    cleaned[stat] = bonus
        return cleaned


class HeroForm(HeroFields):
    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        others = self.instance.party.heroes.exclude(pk=self.instance.pk)
        if problem := hero_names_problem(
            [*others.values_list("name", flat=True), name], self.instance.party
        ):
            raise forms.ValidationError(problem)
        return name


class FirstHeroForm(forms.Form):
    """A row of the welcome page. One with no name is left out."""

    name = Words(book.NAME_LENGTH, label=_("Name"))
    picture = forms.ChoiceField(choices=looks.ANIMALS, required=False)
    style = style_field()
    pronoun = Choice(looks.PRONOUNS, label=looks.ASKS_PRONOUN)
    in_pictures = Switch()
    max_hp = number("max_hp", label=_("HP"), initial=book.SUGGESTED_HP)

    def full_clean(self) -> None:
        super().full_clean()
        if self.is_blank():
            self.errors.clear()

    def is_blank(self) -> bool:
        return not (self["name"].value() or "").strip()
