"""The few lines of a night that Last time… repeats. Every child gets one."""

from collections.abc import Sequence

from encounters.rules.events import Kind, Mention

from . import moments
from .lines import Line
from .scenes import Scene

USUAL_LINES = 4
# Without the page around them, nobody could say what these were about.
ONLY_ON_THEIR_PAGE = (
    *(Kind.TRACK_FULL, Kind.SCRAPED, Kind.CHOSE, Kind.SPRUNG, Kind.GLIMPSED),
    *(Kind.SHORT_REST, Kind.LONG_REST),
)


def _worth(line: Line) -> int:
    if not line.event:
        return 0
    # A die says less about the story than anything that came of it.
    return 0 if line.event.kind is Kind.ROLLED else moments.worth(line.event)


def _rank(line: Line) -> tuple[bool, bool, int, int]:
    """Everyone has a gift when a tale ends, and those would crowd out the tale."""
    return line.is_an_echo, line.is_a_gift, -_worth(line), -line.number


def of(scenes: Sequence[Scene]) -> tuple[Line, ...]:
    lines = [
        line
        for scene in scenes
        for line in scene.standing
        if line.event and not line.was_read_out and line.event.kind not in ONLY_ON_THEIR_PAGE
    ]
    ranked = sorted(lines, key=_rank)
    best = {hero.key: line for line in reversed(ranked) for hero in line.doers}
    chosen = set(best.values())
    chosen |= {lines[lines.index(line) - 1] for line in chosen if line.is_an_echo}
    others = [line for line in ranked if line not in chosen and not line.is_an_echo]
    chosen.update(others[: max(0, USUAL_LINES - len(chosen))])
    return tuple([line for line in lines if line in chosen])


def onlookers(
    scenes: Sequence[Scene], lines: Sequence[Line], present: Sequence[Mention]
) -> tuple[Mention, ...]:
    """Heroes who were there, and have no line. Only a scene with a script says who was there."""
    seen = {one.key for scene in scenes for one in scene.cast}
    has_a_script = any(scene.title for scene in scenes)
    there = [hero for hero in present if hero.key in seen or not has_a_script] if scenes else []
    told = {hero.key for line in lines for hero in line.doers}
    return tuple([hero for hero in there if hero.key not in told])
