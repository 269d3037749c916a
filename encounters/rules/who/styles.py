"""Ready-made kinds of hero. They are ours, and not the book's Callings."""

from typing import NamedTuple

from encounters.rules.book import STATS, Stat
from encounters.rules.powers.book_powers import POWERS
from encounters.rules.powers.definition import Power
from encounters.rules.rulebook import gettext_noop as _


class Style(NamedTuple):
    id: str
    name: str
    motto: str
    bonuses: tuple[int, int, int, int, int]  # in the order of the book's stats
    powers: tuple[str, str]

    @property
    def picture(self) -> str:
        return f"style-{self.id}"

    @property
    def known(self) -> list[Power]:
        return [POWERS[id] for id in self.powers]

    @property
    def stats(self) -> dict[Stat, int]:
        return dict(zip(STATS, self.bonuses, strict=True))


STYLES = {
    style.id: style
    for style in (
        Style("wild", _("Wild Thing"), _("Strong as an oak"),
              (3, 0, 0, 1, 1), ("vine_whip", "natures_wrath")),
        Style("snow", _("Snow Dancer"), _("Quick as a flurry"),
              (0, 3, 1, 1, 0), ("frost_flicker", "ice_shards")),
        Style("dreamer", _("Dreamer"), _("Notices everything"),
              (0, 1, 3, 1, 0), ("dream_puff", "radiant_glow")),
        Style("heart", _("Big Heart"), _("Everybody's friend"),
              (1, 0, 0, 3, 1), ("friend_spark", "blessing_beam")),
        Style("daredevil", _("Daredevil"), _("First through the door"),
              (0, 1, 0, 1, 3), ("sand_spray", "heros_anthem")),
        Style("songbird", _("Songbird"), _("Has a song for that"),
              (0, 1, 2, 2, 0), ("soothing_lullaby", "harmony_song")),
    )
}  # fmt: skip
