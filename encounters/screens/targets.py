"""Whom a play can be aimed at, and whom a screen may pick beforehand."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from django.utils.translation import gettext_lazy as _

from encounters.art.portraits import Portrait, portrait
from encounters.rules.powers import using
from encounters.rules.powers.definition import Power
from encounters.rules.refusals import Reason, Why
from encounters.rules.table import Character, Table
from encounters.rules.who import eligibility
from encounters.wording import refusals

from . import cards
from .parts import query
from .prompts import Prompt

Caution = Literal["", "hidden", "tagging", "charmer"]
CAUTIONS = {
    "hidden": ("eye-closed", _("Hidden")),
    "tagging": ("tagging", _("Tagging along")),
    "charmer": ("charmed", _("Has charmed {name}")),
}


class Looks(NamedTuple):
    face: Portrait | None = None  # a child picks by this and the hearts
    hearts: tuple[str, ...] = ()
    caution: Caution = ""
    aimer: str = ""

    @property
    def caution_picture(self) -> str:
        return CAUTIONS[self.caution][0]

    @property
    def caution_words(self) -> str:
        return CAUTIONS[self.caution][1].format(name=self.aimer)


class Target(NamedTuple):
    key: str
    name: str
    looks: Looks


class Barred(NamedTuple):
    """Someone whom one would look for among the targets."""

    looks: Looks
    why: Why

    @property
    def words(self) -> str:
        return refusals.refusal(self.why)


class Aim(NamedTuple):
    """A play's panel."""

    tap: str
    usual: tuple[Target, ...]  # only these are ever picked beforehand
    unusual: tuple[Target, ...]  # beside them, each with a caution
    others: tuple[Target, ...]  # allowed, and tucked away
    barred: tuple[Barred, ...]
    power: Power | None
    prompt: Prompt | None = None
    takes_an_idea: bool = False  # to try it on a friend

    @property
    def several(self) -> bool:
        return bool(self.power and using.reaches_several(self.power))

    @property
    def targets(self) -> tuple[Target, ...]:
        return self.usual + self.unusual + self.others

    @property
    def in_sight(self) -> tuple[Target, ...]:
        return self.usual + self.unusual or (() if self.barred else self.others)

    @property
    def tucked_away(self) -> tuple[Target, ...]:
        return self.targets[len(self.in_sight) :]

    @property
    def lone(self) -> Target | None:
        """The only one, where it goes without saying."""
        return self.usual[0] if len(self.usual) == len(self.in_sight) == 1 else None

    @property
    def any_target(self) -> str:
        return query(target=[one.key for one in self.targets])


class Aiming(NamedTuple):
    table: Table
    who: Character
    as_player: bool

    def _caution(self, one: Character, *, is_unkind: bool) -> Caution:
        if one is self.who:
            return ""
        if one.hidden:
            return "hidden"
        if one.tagging:
            return "tagging"
        return "charmer" if is_unkind and self.who.charm_by(one) else ""

    def _looks(self, one: Character, caution: Caution) -> Looks:
        looks = Looks(caution=caution, aimer=self.who.name if caution else "")
        if not self.as_player:
            return looks
        return looks._replace(face=portrait(self.table, one), hearts=cards.kind_hearts(one))

    def aim(
        self,
        tap: str,
        why_not: Callable[[Character], Why | None],
        *,
        for_friends: bool | None,
        is_unkind: bool,
        power: Power | None = None,
    ) -> Aim | Why:
        """Everyone whom `why_not` allows, or else why there is nobody."""
        usual: list[Target] = []
        unusual: list[Target] = []
        others: list[Target] = []
        barred = []
        for one in self.table.present:
            if one.out or (one.hidden and self.as_player):
                continue
            why, caution = why_not(one), self._caution(one, is_unkind=is_unkind)
            if why and why.reason is Reason.ATTACKS_CHARMER:
                barred.append(Barred(self._looks(one, caution), why))
            elif not why:
                is_meant = for_friends in (None, eligibility.same_side(self.who, one))
                kind = others if not is_meant else unusual if caution else usual
                kind.append(Target(one.key, one.name, self._looks(one, caution)))
        if not (usual or unusual or others):
            return barred[0].why if barred else Why(Reason.NO_TARGET)
        return Aim(tap, tuple(usual), tuple(unusual), tuple(others), tuple(barred), power)
