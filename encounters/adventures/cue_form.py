"""The form for one cue."""

from typing import Any

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.models import Cue
from encounters.rules import book
from encounters.wording.stored import story
from encounters.wording.terms import TERMS
from talesandtails.web.fields import Choice, Number, Words

from .offers import keeping
from .recalling import Recalling, text

WORDS = ("label", "words", "miss", "recalled")
READ = ("label", "words", "only_if", "recalls", "recalled")
USUAL = (*READ, "does", "optional")
# The fields that each kind uses. It can't do without the first.
USES = {
    "words": ("words", *USUAL),
    "riddle": ("words", *USUAL),
    "question": ("words", "whom", *USUAL),
    "roll": ("stat", "dc", "whom", "miss", "mishap", "needs_move", *USUAL),
    "hazard": ("hazard", "whom", *USUAL),
    "treasure": ("treasure", "whom", *USUAL),
    "rest": ("rest", *USUAL),
    "pick": ("label", *READ, "does"),
    "choice": ("leads_to", "label", "only_if"),
    "ending": ("kind", *READ),
}
POWER_OF = {"roll": "mishap", "hazard": "hazard", "treasure": "treasure"}  # each has its own list
DEEDS = {
    "": _("Nothing"),
    "heart": _("Fills a heart"),
    "step": _("Fills a step"),
    "reveal": _("Brings hidden creatures out"),
    "free": _("Ends Stuck and Frozen"),
    "hope": _("Gives each hero a Hope Token"),
    "gift": _("Each hero picks a gift"),
}
RARE = ("mishap", "needs_move", "does", "optional", "only_if", "recalls", "recalled")


def _is_untouched(typed: str, stored: str) -> bool:
    """The device's language may have changed since the page was drawn."""
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            if typed.splitlines() == story(stored).strip().splitlines():
                return True
    return False


class CueForm(Recalling):
    """One whose kind is Nothing is removed."""

    kind = Choice({}, label=_("One tap for"))
    label = Words(limits.PURPOSE_LENGTH, label=_("On its button"))
    words = Words(limits.WORDS_LENGTH, label=_("Words"), widget=text(3))
    miss = Words(limits.WORDS_LENGTH, label=_("Words for a miss"), widget=text(3))
    whom = Choice({"all": _("Everyone"), "one": _("One hero")}, label=_("For"))
    stat = Choice({stat: TERMS[stat] for stat in book.STATS}, label=_("With"))
    dc = Number(1, book.MAX_DC, what=TERMS["dc"], label=_("DC"), required=False)
    hazard = Choice({}, label=_("Which"))
    treasure = Choice({}, label=_("Which"))
    mishap = Choice({}, label=_("A miss springs"))
    rest = Choice({name: TERMS[name] for name in ("short_rest", "long_rest")}, label=_("Which"))
    leads_to = Choice({}, label=_("It leads to"))
    does = Choice(DEEDS, label=_("What else it does"))
    only_if = Choice({}, label=_("When it is offered"))

    class Meta:
        model = Cue
        fields = tuple(name for name in Cue.SCRIPT if name != "power")
        labels = {
            "needs_move": _("Nobody Stuck or Frozen can try it"),
            "optional": _("Only if it comes up"),
        }

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        cue, offers = self.instance, self.offers
        kinds = {"": _("Nothing"), **Cue.KINDS}
        if offers.is_loose and cue.kind != "ending":
            del kinds["ending"]
        self.offer("kind", kinds)
        self.offer("leads_to", keeping({"": "", **offers.scenes}, cue.leads_to))
        self.offer("only_if", offers.memories(cue, "only_if", _("Always")))
        for kind, name in POWER_OF.items():
            held = self.initial[name] = cue.power if kind == cue.kind else ""
            fitting = offers.treasures if kind == "treasure" else offers.hazards
            none = _("Nothing") if kind == "roll" else ""
            self.offer(name, keeping({"": none, **fitting}, held, offers.power_name(held)))
        self.initial.update({name: story(self.initial[name]) for name in WORDS})
        self.is_new, self.title = cue._state.adding, Cue.KINDS.get(cue.kind, "")
        self.called = offers.called(cue)

    def when(self) -> dict[str, str]:
        """For each field, the query for the kinds that use it."""
        return {
            name: "&".join([f"{self.prefix}-kind={kind}" for kind in USES if name in USES[kind]])
            for name in self.fields
        }

    def has_more(self) -> bool:
        """Whether there is anything to see among the fields that are folded away."""
        return any(self[name].value() or self[name].errors for name in RARE)

    def is_left_out(self) -> bool:
        return not self.instance.kind

    def clean(self) -> dict[str, Any]:
        """What this kind has no use for stays, for when the cue is changed back."""
        given, cue = self.cleaned_data, self.instance
        if self.errors:
            return given
        if not (kind := given["kind"]):
            for name in [name for name in WORDS if self.is_new and given[name]][:1]:
                self.add_error(name, _("Choose what this cue does, or clear its words."))
            return given
        for name in WORDS:
            if _is_untouched(given[name], getattr(cue, name)):
                given[name] = getattr(cue, name)
        given["dc"] = given["dc"] or book.DC
        if kind != "choice":
            given["leads_to"] = ""
        cue.power = given[POWER_OF[kind]] if kind in POWER_OF else ""
        needed = USES[kind][0]
        is_lacking = not given[needed] and (kind != cue.kind or needed in self.changed_data)
        self.check_words([name for name in WORDS if name in USES[kind]])
        if is_lacking and needed not in self.errors:
            self.add_error(needed, _("This cue needs it."))
        return self.cleaned_data
