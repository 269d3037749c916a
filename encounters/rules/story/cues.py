"""Playing a scene's cues."""

from encounters.rules.events import Kind
from encounters.rules.growing import gifts, scaling
from encounters.rules.powers import holdings, using
from encounters.rules.powers.definition import Power
from encounters.rules.refusals import Reason, Refusal, Why, refuse_if
from encounters.rules.rolling import rolls
from encounters.rules.rolling.dice import Roller, Throw
from encounters.rules.table import Character, Stakes, Table
from encounters.rules.who.eligibility import blocker

from . import deeds, remembering, scenes, spotlight, storytelling, tales
from .remembering import Passage
from .script import Cue, Scene, Tale
from .storytelling import MOST_TICKS


def is_played(table: Table, cue: Cue, hero: str = "") -> bool:
    """At all, or for this hero."""
    return any(tick.startswith(cue.key + hero) for tick in table.cued)


def _tick(table: Table, cue: Cue, hero: str = "") -> None:
    tick = cue.key + hero
    table.cued = [*(key for key in table.cued if key != tick), tick][-MOST_TICKS:]


def played_for(table: Table, cue: Cue) -> Character | None:
    """The hero whom it was last played for."""
    keys = [tick.removeprefix(cue.key) for tick in table.cued if tick.startswith(cue.key)]
    return next(filter(None, map(table.find, reversed(keys))), None)


def words_of(table: Table, tale: Tale, cue: Cue, hero: Character | None) -> Passage:
    words, fillings = remembering.passage(table, tale, cue)
    return Passage(words, (*fillings, ("hero", hero.name)) if hero else fillings)


def why_not_try(table: Table, cue: Cue, hero: Character) -> Why | None:
    if cue.kind == "roll" and cue.needs_move and (rule := blocker(table, hero, "move")):
        return Why(Reason.BLOCKED, hero.name, condition=rule, terms=("move",))
    return None


def dc_of(table: Table, tale: Tale, cue: Cue) -> int:
    return scaling.dc(cue.dc, gifts.party_growth(table)) if cue.key in tale.keeps_pace else cue.dc


def hero_for(table: Table, cue: Cue) -> Character | None:
    """The one in the spotlight. Words that are read again keep their hero."""
    earlier = played_for(table, cue)
    is_repeated = cue.kind in ("words", "riddle", "question") and not cue.optional
    return earlier if is_repeated and earlier and not earlier.away else spotlight.on(table)


def _power(table: Table, cue: Cue) -> Power:
    if cue.power not in table.rulebook.powers:
        raise Refusal(Reason.NO_SUCH_POWER)
    return table.rulebook.powers[cue.power]


def _ask(table: Table, tale: Tale, cue: Cue, heroes: list[Character]) -> None:
    able = [hero for hero in heroes if not why_not_try(table, cue, hero)]
    if not able:
        refuse_if(why_not_try(table, cue, heroes[0]))
    words, fillings = remembering.passage(table, tale, cue)
    stakes = Stakes(cue.miss, cue.power, cue.does, fillings)
    rolls.ask(
        table,
        able,
        cue.stat,
        dc_of(table, tale, cue),
        purpose=cue.label,
        triumph=words,
        stakes=stakes,
        for_track=True,
    )


def _happen(table: Table, cue: Cue, one: Character | None, roller: Roller) -> None:
    """What a hazard, a treasure or a rest does. Whoever tags along shares in the good ones."""
    if cue.kind == "hazard":
        using.spring(
            table, _power(table, cue), [one] if one else table.playing, Throw(roller=roller)
        )
    elif cue.kind == "treasure":
        for hero in [one] if one else table.heroes:
            holdings.present(table, hero, _power(table, cue))
    elif cue.kind == "rest":
        scenes.close(table, cue.rest, end_first=True)


def _hand_out_keepsakes(table: Table, scene: Scene) -> None:
    """Hurrying to the last words at bedtime costs nobody theirs."""
    for cue in scene.cues:
        power = table.rulebook.powers.get(cue.power) if cue.kind == "treasure" else None
        if power and power.is_keepsake and not (cue.only_if or is_played(table, cue)):
            for hero in table.heroes:
                holdings.present(table, hero, power)


def play(
    table: Table, tale: Tale, scene: Scene, cue: Cue, roller: Roller, who: Character | None = None
) -> None:
    """For `who`, or else for whomever the cue and the spotlight suggest."""
    if not (hero := who or hero_for(table, cue)):
        raise Refusal(Reason.NO_HERO)
    one, read = hero if who or cue.whom == "one" else None, words_of(table, tale, cue, hero)
    is_new = cue.optional or not is_played(table, cue)
    match cue.kind:
        case "ending":
            _hand_out_keepsakes(table, scene)
            return tales.end(table, tale, read)
        case "roll":
            _ask(table, tale, cue, [one] if one else spotlight.queue(table))
            return _tick(table, cue, one.key if one else "")
        case "question":
            storytelling.wonder(table, *read)
            return _tick(table, cue)
        case "riddle":
            storytelling.pose(table, *read)
        case "pick":
            remembering.chose(table, scene, cue)
            table.tell(Kind.CHOSE, title=cue.label)
    if cue.kind == "rest":  # which clears the stage
        _happen(table, cue, one, roller)
    if read.words and cue.kind != "riddle":
        storytelling.read_out(table, *read)
    if cue.kind != "rest":
        _happen(table, cue, one, roller)
    if cue.does and is_new:
        deeds.do(table, cue.does, hero)
    _tick(table, cue, hero.key)


def answer(table: Table, tale: Tale, cue: Cue, who: Character, words: str) -> None:
    """Putting an answer right does its deed no second time."""
    question, fillings = words_of(table, tale, cue, who)
    storytelling.answer(table, who, question, words, fillings)
    remembering.answered(table, cue, who, words)
    if cue.does and not is_played(table, cue, who.key):
        deeds.do(table, cue.does, who)
    _tick(table, cue, who.key)


def unveil(table: Table, cue: Cue) -> None:
    storytelling.unveil(table, _power(table, cue))
