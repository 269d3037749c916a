"""Rolls in words: what one is for, what it needs, and how it went."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from encounters.rules.events import Rolled
from encounters.rules.rolling.dice import Challenge

from .names import Someone
from .terms import term

ROLLS = {
    "attack": gettext_lazy("{who} rolls to attack:"),
    "befriend": gettext_lazy("{who} rolls to Befriend:"),
    "resist": gettext_lazy("{who} rolls {stat} to resist:"),
    "courage": gettext_lazy("{who} rolls for courage:"),
    "hold_fast": gettext_lazy("{who} rolls Hold Fast:"),
    "snap_out": gettext_lazy("{who} rolls Hold Fast:"),
    "endure": gettext_lazy("{who} rolls Endure:"),
    ("escape", "might"): gettext_lazy("{who} rolls Brace:"),
    ("escape", "swift"): gettext_lazy("{who} rolls Dodge:"),
}
TRIES_TO_RESIST = gettext_lazy("{who} tries to resist.")

# What a roll is for, after the roller's name, and then as a child is asked for it.
PURPOSES = {
    "surge": (gettext_lazy("a d6 for new HP"), gettext_lazy("Bounce back!")),
    "hold_fast": (
        gettext_lazy("Hold Fast to shake off a speck"),
        gettext_lazy("Shake off the Shadow Speck!"),
    ),
    "endure": (gettext_lazy("Endure to crack the ice"), gettext_lazy("Crack the ice!")),
    "shake_off": (gettext_lazy("{stat} to stop being {subject}"), gettext_lazy("Shake it off!")),
    "snap_out": (
        gettext_lazy("Hold Fast to snap out of the charm"),
        gettext_lazy("Snap out of it!"),
    ),
    "snap_out_of": (
        gettext_lazy("Hold Fast to snap out of {whom}'s charm"),
        gettext_lazy("Snap out of {whom}'s charm!"),
    ),
    "check_for": (gettext_lazy("{stat}: {subject}"), gettext_lazy("Roll {stat}: {subject}")),
    "resist": (gettext_lazy("{stat} to resist"), gettext_lazy("Look out! Roll {stat}!")),
    "resist_it": (
        gettext_lazy("{stat} to resist {subject}"),
        gettext_lazy("{subject}! Roll {stat} to shrug it off!"),
    ),
    "resist_mine": (
        gettext_lazy("{stat} to resist {subject}"),
        gettext_lazy("Roll for {whom}! A small number, and {subject} works."),
    ),
    "damage": (
        gettext_lazy("a d{sides} of damage to {whom}"),
        gettext_lazy("How big is the bump?"),
    ),
    "healing": (gettext_lazy("a d{sides} to heal {whom}"), gettext_lazy("How much does it heal?")),
    "befriend": (gettext_lazy("Warm to Befriend {whom}"), gettext_lazy("Befriend {whom}!")),
    "aim": (gettext_lazy("{subject} at {whom}"), gettext_lazy("{subject}!")),
    "check": (gettext_lazy("{stat}"), gettext_lazy("Roll {stat}!")),
    "escape": (gettext_lazy("Brace or Dodge to get free"), gettext_lazy("Wriggle free!")),
    "courage": (gettext_lazy("Hold Fast for courage"), gettext_lazy("Find your courage!")),
    "attack": (gettext_lazy("an attack on {whom}"), gettext_lazy("Attack {whom}!")),
}


# In place of those, until one of several targets is chosen.
UNAIMED = {
    "attack": (gettext_lazy("an attack"), gettext_lazy("Attack!")),
    "befriend": (gettext_lazy("Warm to Befriend"), gettext_lazy("Befriend!")),
    "aim": (gettext_lazy("{subject}"), gettext_lazy("{subject}!")),
}


def purpose(kind: str, stat: str, subject: str, whom: str, sides: int, *, for_child: bool) -> str:
    words = (None if whom else UNAIMED.get(kind)) or PURPOSES[kind]
    return words[for_child].format(stat=term(stat), subject=subject, whom=whom, sides=sides)


def _sum(die: int | str, bonus: int, inspired: int) -> str:
    added = f"{die} + {bonus}" if bonus >= 0 else f"{die} - {-bonus}"
    return _("{sum} + {bonus} Inspired").format(sum=added, bonus=inspired) if inspired else added


def odds(test: Challenge, inspired: int) -> str:
    needs = test.needs(inspired)
    if needs <= 1:
        words = _("{sum}, needs {dc}: any roll")
    elif needs > 20:
        words = _("{sum}, needs {dc}: out of reach")
    elif needs == 20:
        words = _("{sum}, needs {dc}: a 20")
    elif needs in (8, 11, 18):
        # Translators: English says "an" before 8, 11 and 18.
        words = _("{sum}, needs {dc}: an {face} or more")
    else:
        words = _("{sum}, needs {dc}: a {face} or more")
    return words.format(sum=_sum(_("d20"), test.bonus, inspired), dc=test.dc, face=needs)


def odds_for_its_user(test: Challenge) -> str:
    """A roll to resist, as the child whose power it is hopes that it goes."""
    most = test.needs() - 1
    if most < 1:
        return _("No roll is small enough this time.")
    if most >= 20:
        return _("It works with any roll.")
    if most == 1:
        return _("It works with a 1.")
    return _("It works with {face} or less.").format(face=most)


def _working(roll: Rolled, die: int) -> str:
    if roll.purpose != "resist":
        words = _("{sum} = {total}, needing {dc}.")
    elif roll.success:
        words = _("{sum} = {total}, which reaches {dc}.")
    else:
        words = _("{sum} = {total}, which is under {dc}.")
    total = die + roll.bonus + roll.inspired
    return words.format(sum=_sum(die, roll.bonus, roll.inspired), total=total, dc=roll.dc)


def rolled(who: Someone, roll: Rolled) -> str:
    """A roll to resist has no verdict: it is good for one side, and what follows tells which."""
    if roll.purpose == "resist" and roll.die is None:
        return TRIES_TO_RESIST.format(who=who)
    opening = ROLLS.get((roll.purpose, roll.stat or "")) or ROLLS.get(roll.purpose)
    opening = opening or gettext_lazy("{who} rolls {stat}:")
    told = [opening.format(who=who, stat=term(roll.skill or roll.stat or ""))]
    if roll.die is not None:
        told.append(_working(roll, roll.die))
    if roll.purpose != "resist":
        told.append(_("Yes!") if roll.success else _("Not this time."))
    return " ".join(told)
