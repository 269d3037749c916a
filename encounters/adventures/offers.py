"""What a scene's lists offer: only what fits, in plain words."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from encounters.archive import gaps
from encounters.models import Cue, Scene
from encounters.play.store.scripts import Script
from encounters.rules.powers.book_powers import TRICKS
from encounters.rules.powers.definition import Power
from encounters.rules.rulebook import Rulebook
from encounters.tales.passages import LOOSE
from encounters.wording import alphabet, terms
from encounters.wording.stored import read_aloud

Options = dict[Any, Any]  # by value, or by the name of a group of them

MEMORIES = {
    "question": _("An answer was typed to “{name}”"),
    "pick": _("The children chose “{name}”"),
    "choice": _("The children chose “{name}”"),
    "clean": _("“{name}” was a clean run"),
    "scrape": _("“{name}” ended in a scrape"),
    "kindness": _("“{name}” was won by kindness"),
    "blows": _("“{name}” was won by blows"),
}
MISSING = _("Something that is missing")
SHOWN = 60  # letters of a cue's words, where they stand for it


def _named(powers: Iterable[Power]) -> Options:
    return {one.id: terms.power_name(one) for one in alphabet.in_order(powers, terms.power_name)}


def keeping(options: Options, value: str, name: Any = MISSING) -> Options:
    """What a field holds already stays on offer, so that it stands in the way of no other edit."""
    grouped = [key for group in options.values() if isinstance(group, dict) for key in group]
    return options if value in (*options, *grouped) else options | {value: name}


class Offers:
    """For one scene of a tale."""

    def __init__(self, script: Script, tale: Sequence[Script], rulebook: Rulebook) -> None:
        adventure, powers = script.scene.adventure, rulebook.powers.values()
        self.powers, self.is_loose = rulebook.powers, adventure.name == LOOSE
        self.names = tuple(adventure.names.items())
        self._every = {one.scene.key: str(one.scene) for one in tale}
        self.scenes = {key: name for key, name in self._every.items() if key != script.scene.key}
        self.questions = {cue.key for one in tale for cue in one.cues if cue.kind == "question"}
        self._memories = {
            memory: self._in_words(one.scene, what)
            for one in tale
            for memory, what in gaps.memories(one).items()
        }
        self._gaps = {(gap.part.key, gap.field): gap for gap in gaps.of(tale, self.powers)}
        self.hazards = _named(rulebook.shelves.traps)
        shelves = {
            _("Items and treasures"): rulebook.shelves.items,
            _("Keepsakes"): [power for power in powers if power.is_keepsake],
            _("Powers to learn"): [one for one in rulebook.shelves.powers if one not in TRICKS],
        }
        self.treasures = {str(title): _named(shelf) for title, shelf in shelves.items()}

    def called(self, cue: Cue) -> str:
        """By its own words, or else by what it gives or where it leads."""
        words = read_aloud(cue.label or cue.words, self.names)
        power = self.power_name(cue.power) if cue.power else self._every.get(cue.leads_to, "")
        return Truncator(words or power).chars(SHOWN)

    def _in_words(self, scene: Scene, what: Cue | str) -> str:
        if isinstance(what, Cue):
            return MEMORIES[what.kind].format(name=self.called(what))
        return MEMORIES[what].format(name=scene)

    def power_name(self, id: str) -> str:
        return terms.power_name(self.powers[id]) if id in self.powers else str(MISSING)

    def memories(self, part: Scene | Cue, field: str, without: Any) -> Options:
        """Nothing can go by what only it brings about."""
        others = {key: name for key, name in self._memories.items() if part.key not in key}
        held = getattr(part, field)
        return keeping({"": without, **others}, held, self._memories.get(held, MISSING))

    def gaps_in(self, part: Scene | Cue) -> list[str]:
        return [*dict.fromkeys(str(gap) for (key, _), gap in self._gaps.items() if key == part.key)]
