"""The narrator's moves on the whole table: turns, scenes, the cast and the game night."""

from dataclasses import replace
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from encounters.drawings import keeping
from encounters.drawings.fields import Picture, name_for
from encounters.models.library import PICTURES, VILLAGERS
from encounters.play import Session
from encounters.rules import book
from encounters.rules.refusals import Reason, Refusal
from encounters.rules.story import scenes, tales
from encounters.rules.table import Character, Table
from encounters.rules.taking_turns import autoplay, turns
from encounters.rules.who import cast, tagging
from encounters.wording.terms import TERMS
from talesandtails.web.fields import Key, Keys, Number, OneOf, Switch, Words

from .base import Move, OnOne, OnThisTurn, Tap, dice, named, roll_die


class WithOrder(Move):
    """The Turn order panel's rows, and any d20s that were typed beside them."""

    order = Keys(required=False)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        for key in data.getlist("order"):
            self.fields[f"face-{key}"] = Number(1, 20, what=_("A d20"), required=False)

    def typed(self) -> turns.Faces:
        faces = {key: self.cleaned_data.get(f"face-{key}") for key in self.given("order")}
        return {key: face for key, face in faces.items() if face}

    def arranged(self, table: Table) -> list[Character]:
        return [table.get(key) for key in self.given("order")] or table.present


@named("next_turn")
class NextTurn(WithOrder, OnThisTurn):
    to = Key(required=False)

    def make(self, table: Table) -> None:
        order, typed = self.arranged(table), self.typed()
        if typed or order != table.present:
            faces = turns.roll_for_order(order, typed, roll_die) if typed else None
            turns.reorder(table, order, faces)
        turns.next_turn(table, to=self.optional(table, "to"))


@named("play_turn")
class PlayItsTurn(OnThisTurn):
    def make(self, table: Table) -> None:
        autoplay.play_its_turn(table, roll_die)


@named("tag_along", "come_back")
class TagAlong(OnOne):
    def make(self, table: Table) -> None:
        move = tagging.tag_along if self.name == "tag_along" else tagging.come_back
        move(table, self.one(table))


@named("start", "reorder")
class Arrange(WithOrder):
    how = OneOf(["shuffle", "roll"], required=False)

    def clean(self) -> None:
        if self.cleaned_data.get("how") == "shuffle" and (typed := list(self.typed())):
            self.add_error(f"face-{typed[0]}", _("Shuffle uses no rolls. Clear them first."))

    def make(self, table: Table) -> None:
        order, faces = self.arranged(table), None
        if self.given("how") == "shuffle":
            dice.shuffle(order)
        elif self.given("how") == "roll" or self.typed():
            faces = turns.roll_for_order(order, self.typed(), roll_die)
        (turns.start if self.name == "start" else turns.reorder)(table, order, faces)


@named(*scenes.ENDINGS)
class CloseScene(OnThisTurn):
    keep = Keys(required=False)
    chose_companions = Switch()
    end_first = Switch()

    def make(self, table: Table) -> None:
        keep = self.given("keep") if self.given("chose_companions") else None
        scenes.close(table, self.name, keep=keep, end_first=self.given("end_first"))
        if self.game.under_way and self.game.under_way[0].is_loose:
            tales.put_down(table)


class AddCreatures(Move):
    copies = Number(1, book.MAX_CREATURES, what=_("How many"), required=False)
    corrupted = Switch()
    hidden = Switch()
    glimpsed = Switch()
    friend = Switch()
    hp = Number(1, book.MAX_HP, what=TERMS["hp"], required=False)
    picture = Picture(PICTURES, required=False)

    def pattern(self) -> Character:
        raise NotImplementedError

    def as_chosen(self) -> Character:
        """The pattern, with whatever was typed or picked in the panel."""
        usual = self.pattern()
        hp, picture = self.given("hp") or usual.max_hp, self.given("picture") or usual.picture
        if called := self.given("called"):
            usual = replace(usual, name=called, name_id="")
        return replace(usual, hp=hp, max_hp=hp, picture=picture)

    def run(self, session: Session) -> None:
        keeping.name_if_unnamed(self.game.party, self.given("picture"), self.as_chosen().name)
        super().run(session)

    def make(self, table: Table) -> None:
        creature = self.as_chosen()
        marks = {name: self.given(name) for name in ("corrupted", "hidden", "glimpsed", "friend")}
        marks["hidden"] |= marks["glimpsed"]
        marks["friend"] |= creature.picture in VILLAGERS and not marks["corrupted"]
        cast.add_creatures(table, [replace(creature, **marks)] * (self.given("copies") or 1))


@named("add_creature")
class AddFromLibrary(AddCreatures):
    creature = Key()
    called = Words(book.NAME_LENGTH)

    def pattern(self) -> Character:
        for recipe in self.game.library:
            if str(recipe.id) == self.given("creature"):
                return recipe.creature
        raise Refusal(Reason.LEFT_THE_LIBRARY)


@named("new_creature")
class AddNew(AddCreatures):
    called = Words(book.NAME_LENGTH)

    def clean_called(self) -> str:
        if called := name_for(self.cleaned_data, book.NAME_LENGTH):
            return called
        raise ValidationError(_("Give the creature a name."))

    def pattern(self) -> Character:
        hp, picture = book.SUGGESTED_HP, "kid" if self.given("friend") else "critter"
        return Character("", "", False, hp, hp, picture=picture)


@named("redo")
class Redo(Tap):
    entry = Number(0, 2**62)

    def run(self, session: Session) -> None:
        session.redo(self.given("entry"))


@named("pause", "resume")
class GameNight(Tap):
    def run(self, session: Session) -> None:
        (session.pause if self.name == "pause" else session.resume)()
