"""Playing one of our tales by its main button, with the rules alone."""

import random

from encounters.play.store import adventures, scripts
from encounters.rules.events import Kind
from encounters.rules.kindness import winning
from encounters.rules.rolling import rolls
from encounters.rules.rolling.dice import Throw
from encounters.rules.story import beats, challenges, cues, remembering, script, tales
from encounters.rules.table import Character, Table
from encounters.rules.troubles import health
from encounters.rules.troubles.book_conditions import BOOK

READ_ALOUD = (
    *(Kind.SCENE, Kind.READ, Kind.RIDDLE, Kind.POSED),
    *(Kind.TRIUMPH, Kind.MISHAP, Kind.TALE_ENDED),
)
MOST_BEATS = 60  # in a scene: any more, and it has no way out


class Written:
    """An adventure row's tale and casts, as we ship them."""

    def __init__(self, row):
        written = scripts.as_shipped(row)
        self.tale = adventures.tale(row, written)
        self.roles = {
            one.scene.key: [adventures.role(member, BOOK) for member in one.cast] for one in written
        }

    def passages(self):
        """All that can be read aloud."""
        parts = [part for scene in self.tale.scenes for part in (scene, *scene.cues)]
        fields = ("words", "recalled", "miss", "bedtime")
        return {getattr(part, name, "") for part in parts for name in fields} - {""}


class Walk:
    """The seed decides each choice, each outcome, and whether each answer is typed."""

    def __init__(self, written, seed, *, bedtime_at=None):
        self.written, self.tale, self.dice = written, written.tale, random.Random(seed)
        self.table = Table([Character(key, key.title(), True, 99, 99) for key in ("mira", "theo")])
        self.bedtime_at, self.scenes = bedtime_at, []
        self.begin(self.tale.scenes[0])
        while self.table.scene:
            assert len(self.scenes) <= len(self.tale.scenes), "It goes round in a circle."
            self.play(self.scenes[-1])

    def begin(self, scene, **how):
        cast = script.muster(self.written.roles[scene.key], len(self.table.playing))
        tales.begin(self.table, self.tale, scene, cast, **how)
        self.scenes.append(scene)

    def cue(self, scene, cue, *, passes):
        table = self.table
        cues.play(table, self.tale, scene, cue, lambda sides: 1)
        if cue.kind == "question" and self.dice.random() < 0.7:
            cues.answer(table, self.tale, cue, table.heroes[0], "Pickle")
        while waiting := rolls.answerable(table):
            is_d20 = rolls.sides(waiting[0]) == 20
            rolls.answer(
                table, waiting[0], Throw(passed=self.dice.random() < passes) if is_d20 else Throw(1)
            )

    def settle(self, *, kindly):
        for foe in winning.foes_in_view(self.table):
            if kindly:
                winning.win_over(self.table, foe)
            else:
                foe.hearts = 0
                health.damage(self.table, foe, foe.hp)

    def whatever_comes_up(self, scene):
        for cue in beats.offered(self.table, scene):
            hero = cues.hero_for(self.table, cue)
            is_spare = beats.is_optional(scene, cue) and not beats.is_a_try(scene, cue)
            if (
                is_spare
                and not cues.why_not_try(self.table, cue, hero)
                and self.dice.random() < 0.5
            ):
                self.cue(scene, cue, passes=0.5)

    def next_cue(self, scene):
        cue = beats.next_cue(self.table, scene)
        if cue and (cue.kind == "pick" or beats.is_a_try(scene, cue)):
            hero, offered = cues.hero_for(self.table, cue), beats.offered(self.table, scene)
            alike = [one for one in offered if one.kind == cue.kind]
            alike = [one for one in alike if beats.is_a_try(scene, one) == (cue.kind == "roll")]
            return self.dice.choice(
                [one for one in alike if not cues.why_not_try(self.table, one, hero)]
            )
        return cue

    def play(self, scene):
        table, kindly = self.table, self.dice.random() < 0.5
        if scene == self.bedtime_at and (to := beats.bedtime(table, self.tale, scene)):
            return self.begin(to, at_bedtime=True)
        self.whatever_comes_up(scene)
        for _ in range(MOST_BEATS):
            if table.in_encounter:
                self.settle(kindly=kindly)
            if not table.scene or not (cue := self.next_cue(scene)):
                break
            self.cue(scene, cue, passes=0.55)
        else:
            raise AssertionError("The scene never ends.")
        if table.scene:
            assert not challenges.is_under_way(table)
            ways = beats.ways_on(table, self.tale, scene)
            assert ways, "A dead end, with no ending."
            to, choice = self.dice.choice(ways)
            if choice:
                remembering.chose(table, scene, choice)
            self.begin(to)
        return None

    def read(self):
        """Each passage that was read aloud, with its fillings."""
        for event in self.table.events:
            hero = (("hero", event.who.name),) if event.who else ()
            words = event.title if event.kind is Kind.POSED else event.typed
            if words and event.kind in READ_ALOUD:
                yield words, (*event.fillings, *hero)
