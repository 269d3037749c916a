"""A screen as HTML: whole, or as its difference from a version that the page already shows."""

from dataclasses import replace
from typing import NamedTuple

from django.conf import settings
from django.utils import translation
from django.utils.safestring import SafeString

from encounters.access.seats import Viewer
from encounters.art import sprites
from encounters.play.store import Game
from encounters.recent import Recent
from encounters.screens.hero import screen as hero
from encounters.screens.narrator import screen as narrator
from encounters.screens.tv import screen as tv
from encounters.wording import names
from talesandtails.web import assets
from talesandtails.web.languages import cached_by_language

from . import renderings

SCREENS = {"narrator": narrator.screen, "hero": hero.screen, "tv": tv.screen}


class Frame(NamedTuple):
    version: int
    stamp: str
    setting: str  # attributes for the whole page
    regions: dict[str, dict[str, str]]  # region to part to HTML

    @property
    def html(self) -> dict[str, SafeString]:
        return {name: SafeString("".join(parts.values())) for name, parts in self.regions.items()}

    @property
    def attributes(self) -> SafeString:
        return SafeString(
            f'data-version="{self.version}" data-stamp="{self.stamp}" {self.setting} '
            f'data-release="{assets.release()}"'
        )


_recent: Recent[Frame] = Recent(6 * settings.PARTIES_IN_MEMORY)


def _key(stamp: str, viewer: Viewer) -> tuple[str, Viewer]:
    # A seat may have had other heroes at an earlier stamp.
    return stamp, viewer._replace(heroes=(), wants=())


def recall(stamp: str, viewer: Viewer) -> Frame | None:
    """The frame that a page says it is showing, if we still have it."""
    return _recent.get(_key(stamp, viewer))


def frame(game: Game, viewer: Viewer) -> Frame:
    """Drawn once for each version and kind of viewer."""
    if known := recall(game.stamp, viewer):
        return known
    with translation.override(viewer.language):
        return _recent.put(_key(game.stamp, viewer), _draw(_in_language(game), viewer))


@cached_by_language(8)
def _in_language(game: Game) -> Game:
    """With the creatures that we ship under their names in the reader's language."""
    cast = [names.translated(one) for one in game.table.characters]
    library = tuple([one._replace(creature=names.translated(one.creature)) for one in game.library])
    if cast == game.table.characters and library == game.library:
        return game
    return replace(game, table=replace(game.table, characters=cast), library=library)


def _draw(game: Game, viewer: Viewer) -> Frame:
    party = game.party
    setting = (
        f'data-theme="{party.theme}" data-calm="{party.calm:d}" data-eyes-up="{game.eyes_up:d}" '
        f'data-move="{game.newest_move}" data-language="{viewer.language}"'
    )
    regions: dict[str, dict[str, str]] = {}
    drawings: set[str] = set()
    rendered = renderings.of(party.pk, viewer.language)
    rendered.move_on(game.version)
    for region, parts in SCREENS[viewer.role](game, viewer).items():
        regions[region] = {}
        for part in parts:
            regions[region][part.id], needed = rendered[part]
            drawings |= needed
    regions["cast_and_props"] = {f"with-{one}": sprites.by_itself(one) for one in sorted(drawings)}
    return Frame(game.version, game.stamp, setting, regions)


def message(new: Frame, old: Frame | None = None) -> str:
    """Regions for the page to morph, inside an element that says which version they are.

    With `old`, regions that are the same are left out, and parts that are the same are stubs.
    A frame against itself is therefore empty, and serves as the heartbeat.
    """
    out = [f'<div {new.attributes} data-base="{old.stamp if old else ""}">']
    for region, parts in new.regions.items() if new is not old else ():
        before = old.regions[region] if old else {}
        if old is None or list(parts.items()) != list(before.items()):
            out.append(f'<div id="{region}">')
            out += [
                f'<br id="{name}">' if before.get(name) == html else html
                for name, html in parts.items()
            ]
            out.append("</div>")
    return "".join(out) + "</div>"
