"""Panels that only explain something to a child."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from encounters.screens.parts import Part, panel


class About(NamedTuple):
    picture: str
    title: str
    words: str


def panels() -> list[Part]:
    bigger = _("On your next roll, roll two big dice and keep the bigger one.")
    smaller = _("On your next roll, roll two big dice and keep the smaller one.")
    friend = _("Tell a friend how you feel. On their turn, they can help you back.")
    courage = _("When your next turn comes, you can roll to be brave all by yourself.")
    abouts = {
        "advantage": About("advantage", _("Advantage"), bigger),
        "two-advantage": About("keep-high", _("Two dice"), bigger),
        "disadvantage": About("disadvantage", _("Disadvantage"), smaller),
        "two-disadvantage": About("keep-low", _("Two dice"), smaller),
        "friend": About("friend", _("Ask a friend"), friend),
        "courage": About("courage", _("Find your courage"), courage),
    }
    return [panel(f"about-{name}", "hero/about", about=about) for name, about in abouts.items()]
