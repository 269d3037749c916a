"""The state of play. Only `play` writes these rows.

A row's id is its party's id followed by its key, so a move can write it without looking it up.
"""

from django.db import models
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.rules import book, pictures
from encounters.rules.events import Topic
from encounters.rules.powers.book_powers import POWERS
from encounters.rules.who import cast
from encounters.wording import names, terms
from heroes.models import Hero, Party
from heroes.rows import PartyRow

ROLLS = {
    "surge": _("Bounce back!"),
    "hold_fast": _("Shake off the Shadow Speck!"),
    "endure": _("Crack the ice!"),
    "shake_off": _("Shake it off!"),
    "snap_out": _("Snap out of it!"),
}
QUESTIONS = {
    "fire": _("Fire"),
    "hope": _("Give Hope"),
    "look": _("What does it look like?"),
    "idea": _("An idea"),
    "keep": _("Stay as a companion"),
}


class Encounter(PartyRow):
    """A party's table, in an encounter or in story mode. Every writer locks this row first."""

    party = models.OneToOneField(Party, models.CASCADE, primary_key=True, verbose_name=_("party"))
    version = models.PositiveBigIntegerField(default=0)
    stamp = models.CharField(max_length=16, help_text="Names this exact state, for caches.")
    round = models.PositiveIntegerField(_("round"), default=0, help_text=_("0 in story mode."))
    current = models.CharField(max_length=10, blank=True)
    turn = models.CharField(max_length=10, blank=True)
    order = models.JSONField(default=list)
    gone = models.JSONField(default=list)
    title = models.CharField(max_length=60, blank=True)
    notes = models.TextField(max_length=cast.NOTES_LENGTH, blank=True)
    place = models.CharField(max_length=pictures.LENGTH, default=book.PLACES[0])
    heading = models.CharField(max_length=limits.TITLE_LENGTH, blank=True)
    quest = models.CharField(max_length=limits.SENTENCE_LENGTH, blank=True)
    shown = models.JSONField(null=True, help_text="What is up for everyone to see.")
    steps = models.PositiveSmallIntegerField(default=0, help_text="Of a challenge's track.")
    filled = models.PositiveSmallIntegerField(default=0)
    slips = models.PositiveSmallIntegerField(default=0, help_text="That it allows.")
    slipped = models.PositiveSmallIntegerField(default=0)
    scene = models.CharField(max_length=10, blank=True)
    cued = models.JSONField(default=list)
    played = models.JSONField(default=list)
    memories = models.JSONField(default=list)
    aside = models.JSONField(default=list)
    ended = models.JSONField(default=list)
    had = models.JSONField(default=list)
    deal = models.JSONField(null=True, help_text="Tonight's tale, while it is being picked.")
    album = models.JSONField(default=list)
    at_home = models.BooleanField(default=False)
    moments = models.JSONField(default=list)
    aimed_at = models.JSONField(default=list)
    won = models.BooleanField(default=False)
    tip = models.CharField(max_length=12, blank=True, help_text="The one that is showing.")
    tips_given = models.JSONField(default=list)
    eyes_up = models.BooleanField(default=False)
    night = models.PositiveIntegerField(_("game night"), default=1)
    paused = models.BooleanField(default=False, help_text="Between two game nights.")
    played_at = models.DateTimeField(_("last played"))
    stopped_round = models.PositiveIntegerField(null=True, help_text="Where last night ended.")
    stopped_on = models.CharField(max_length=10, blank=True)

    class Meta:
        verbose_name = _("encounter")
        verbose_name_plural = _("encounters")

    def __str__(self) -> str:
        return _("Round {round}").format(round=self.round) if self.round else str(_("Story mode"))


class Combatant(PartyRow):
    """The row of a hero or creature. A hero's name and numbers follow their sheet."""

    id = models.CharField(primary_key=True, max_length=20)
    party = models.ForeignKey(Party, models.CASCADE, verbose_name=_("party"))
    # A deleted hero's row stays until `play` has taken them out of the encounter.
    hero = models.OneToOneField(Hero, models.SET_NULL, null=True)
    key = models.CharField(max_length=10)
    name = models.CharField(max_length=40)
    is_hero = models.BooleanField()
    hp = models.PositiveSmallIntegerField(_("HP"))
    max_hp = models.PositiveSmallIntegerField("max HP")
    dodge = models.PositiveSmallIntegerField()
    might = models.SmallIntegerField()
    swift = models.SmallIntegerField()
    keen = models.SmallIntegerField()
    warm = models.SmallIntegerField()
    brave = models.SmallIntegerField()
    specks = models.PositiveSmallIntegerField(_("Shadow Specks"))
    hope = models.PositiveSmallIntegerField(_("Hope"))
    picture = models.CharField(max_length=pictures.LENGTH)
    colour = models.CharField(max_length=12, blank=True)
    damage_die = models.PositiveSmallIntegerField(default=book.DEFAULT_DIE)
    style = models.CharField(max_length=12, blank=True)
    pronoun = models.CharField(max_length=4, blank=True)
    in_pictures = models.BooleanField(default=False)
    manner = models.CharField(max_length=limits.SENTENCE_LENGTH, blank=True)
    hearts = models.PositiveSmallIntegerField(_("Hearts"), default=0)
    hearts_needed = models.PositiveSmallIntegerField(default=0)
    notes = models.TextField(max_length=500, blank=True)
    given_name = models.CharField(max_length=40, blank=True)
    name_id = models.CharField(max_length=limits.PASSAGE_LENGTH, blank=True)
    corrupted = models.BooleanField()
    freed = models.BooleanField(default=False)
    hidden = models.BooleanField(_("Hidden"))
    glimpsed = models.BooleanField(default=False)
    unmet = models.BooleanField()
    friend = models.BooleanField(_("Friend"), default=False)
    companion = models.BooleanField()
    player = models.CharField(max_length=10, blank=True)
    away = models.BooleanField(_("away"))
    tagging = models.BooleanField(default=False)
    owed = models.PositiveSmallIntegerField(_("gifts to pick"), default=0)
    gifts = models.JSONField(default=list, help_text="Those that were picked.")
    wearing = models.CharField(max_length=60, blank=True)
    retired = models.BooleanField()
    helped = models.BooleanField()
    edge = models.CharField(max_length=12, null=True)  # noqa: DJ001 - as the rules have it
    spent_action = models.BooleanField()
    spent_quick = models.BooleanField()
    tried_escape = models.BooleanField()
    order_roll = models.PositiveSmallIntegerField(default=0)

    class Meta:
        verbose_name = _("combatant")
        verbose_name_plural = _("combatants")

    def __str__(self) -> str:
        return names.creature(self.name, self.name_id)


class OfSomeone(PartyRow):
    """One of a list that belongs to a combatant, such as their conditions."""

    id = models.CharField(primary_key=True, max_length=20)
    party = models.ForeignKey(Party, models.CASCADE, verbose_name=_("party"))
    # The store deletes these with their combatant, and the party's cascade covers the rest.
    combatant = models.ForeignKey(
        Combatant, models.DO_NOTHING, related_name="+", verbose_name=_("combatant")
    )
    place = models.PositiveSmallIntegerField()
    key = models.CharField(max_length=10)
    kind = models.CharField(max_length=12)

    class Meta:
        abstract = True


class ActiveCondition(OfSomeone):
    turns = models.PositiveSmallIntegerField(_("turns left"), null=True)
    charmer = models.CharField(max_length=10, blank=True)
    fresh = models.BooleanField()
    cause = models.CharField(max_length=limits.CAUSE_LENGTH, blank=True)
    look = models.CharField(
        _("What does it look like?"), max_length=limits.SENTENCE_LENGTH, blank=True
    )
    look_picture = models.CharField(max_length=12, blank=True)
    made_up = models.JSONField(null=True, help_text="As it was when it landed.")

    class Meta:
        verbose_name = _("active condition")
        verbose_name_plural = _("active conditions")

    def __str__(self) -> str:
        if self.made_up:
            return str(self.made_up["name"])
        return terms.topic_name(Topic(self.kind, "", self.key))


class HeldPower(OfSomeone):
    kind = models.CharField(max_length=20)
    own = models.JSONField(null=True, help_text="One that we don't ship.")
    count = models.PositiveSmallIntegerField(_("How many"), help_text=_("0 for what is learnt."))
    used = models.PositiveSmallIntegerField(_("times used"))

    class Meta:
        verbose_name = _("held power or item")
        verbose_name_plural = _("held powers and items")

    def __str__(self) -> str:
        return self.own["name"] if self.own else terms.power_name(POWERS[self.kind])


class WaitingRoll(OfSomeone):
    condition = models.CharField(max_length=10, blank=True)
    stat = models.CharField(max_length=5, null=True)  # noqa: DJ001
    dc = models.PositiveSmallIntegerField("DC")
    skill = models.CharField(max_length=12, null=True)  # noqa: DJ001
    against = models.CharField(max_length=10, blank=True)
    edge = models.CharField(max_length=12, null=True)  # noqa: DJ001
    purpose = models.CharField(max_length=limits.PURPOSE_LENGTH, blank=True)
    triumph = models.TextField(max_length=limits.WORDS_LENGTH, blank=True)
    for_track = models.BooleanField(default=False)
    effect = models.JSONField(null=True, help_text="What comes of it.")
    stakes = models.JSONField(null=True, help_text="What a script has riding on it.")

    class Meta:
        verbose_name = _("waiting roll")
        verbose_name_plural = _("waiting rolls")

    def __str__(self) -> str:
        return str(ROLLS.get(self.kind) or terms.term(self.stat or "die"))


class OpenQuestion(OfSomeone):
    by = models.CharField(max_length=10, blank=True)
    condition = models.CharField(max_length=10, blank=True)
    spent = models.CharField(max_length=6, null=True)  # noqa: DJ001
    turn = models.CharField(max_length=10, blank=True)

    class Meta:
        verbose_name = _("open question")
        verbose_name_plural = _("open questions")

    def __str__(self) -> str:
        return str(QUESTIONS[self.kind])
