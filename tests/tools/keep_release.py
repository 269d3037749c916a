"""Saves a played database and its export as the fixture of this release's format."""

import json
import re
import shutil
import sys
import tempfile
from pathlib import Path

from encounters.rules.pictures import drawing_in, with_drawing
from talesandtails.program import backups
from tests.harness import studio
from tests.harness.remote import Narrator, child
from tests.harness.scenes import overnight
from tests.harness.server import ROOT, Home

RELEASES = ROOT / "tests/releases"

POWER = {"name": "Bubble Trap", "picture": "bubbles", "resist": "swift", "condition": "stuck"}


def a_drawn_tale(narrator):
    """It is played to its end, so that there are friends in the album, and gifts."""
    party = narrator.party
    studio.draw_hero(narrator, "Mira")
    studio.deal_a_drawn_tale(narrator)
    spoon, lost = studio.photograph(narrator, "treasure"), studio.photograph(narrator, "scene")
    narrator.tap("new_treasure", who="Theo", called="Star Spoon", picture=spoon)
    narrator.tap("new_creature", called="Rubbed Out", picture=with_drawing("bat", drawing_in(lost)))
    studio.delete(narrator, lost)
    for scene in narrator.scenes()[-2:]:
        narrator.tap("begin_scene", scene=scene["key"], end_first=1)
    narrator.tap("end_tale", end_first=1)
    garment = re.search(r"gift=(wear-\w+)", narrator.request(party))[1]
    narrator.tap("pick_gift", who="Mira", gift=garment, number=0)
    page = re.findall(r'name="(draw-\d+)"', narrator.request(f"{party}storybook/1/edit/"))[-1]
    narrator.request(f"{party}storybook/1/edit/", {page: studio.photograph(narrator, "scene")})
    narrator.request(
        f"{party}storybook/cover/", {"authors": "Ann and Bo", "dedication": "For Granny"}
    )


def play(narrator, server):
    """Leaves something in every table, and moves to undo and to redo."""
    library, party = narrator.library(), narrator.party
    narrator.request(f"{party}settings/", {"name": "Les Héros", "theme": "night", "speck_dc": 10})
    narrator.add_hero("Zoë 🦊", "otter", "berry", max_hp=7, keen=-1, pronoun="they")
    narrator.request(
        "/library/new/", {"name": "Gloop", "max_hp": 3, "picture": "bat", "notes": "Shy"}
    )
    plan = {"name": "The old mill", "notes": "Dusk", "add": library["Shadow Fox"]}
    narrator.request(
        f"{party}prepared/new/",
        plan
        | {
            "cast-new-name": "Imp",
            "cast-new-max_hp": 4,
            "cast-new-copies": 2,
            "cast-new-hidden": "on",
        },
    )
    narrator.in_pictures("Zoë 🦊")
    narrator.request("/library/powers/new/", POWER)
    narrator.request(f"{party}prepared/", {"tale": "smudge"})
    opening = narrator.scene("A Muddle in Puddlebrook")
    narrator.tap("begin_scene", scene=opening["key"])
    narrator.tap("cue", cue=opening["cues"][0]["key"], who="Mira", words="Counting my toes")
    narrator.request(f"{party}storybook/1/edit/", {"title-1-0": "Toes"})
    narrator.tap("give", who="Theo", power=narrator.export()["powers"][-1]["id"])
    narrator.tap("add_creature", creature=library["Frostfang Wolf"])
    narrator.tap("challenge", steps=4)
    narrator.tap("start_prepared", scene=narrator.scene("The old mill")["key"])
    narrator.trick("Shadow Fox", "gaze", "Theo")
    narrator.trick("Frostfang Wolf", "ice_breath", "Mira")
    (mira,) = [one for one in narrator.export()["table"]["combatants"] if one["name"] == "Mira"]
    ice = mira["conditions"][0]["key"]
    narrator.tap("describe", who="Mira", condition=ice, look="blue boots")
    narrator.tap("pause")
    overnight(server)
    narrator.tap("befriend", who="Mira", target="Frostfang Wolf", die=20)
    narrator.tap("next_turn", to="Rowan")
    narrator.tap("remind", who="Rowan", target="Theo")
    narrator.tap("next_turn")
    narrator.tap("correct", who="Rowan", number="max_hp", value=15)
    narrator.tap("new_treasure", who="Rowan", called="Moonstone")
    narrator.tap("make_up", who="Rowan", called="Moustached")
    narrator.tap("leave", who="Starling")
    narrator.tap("damage", who="Zoë 🦊", amount=7, speck=1)
    narrator.tap("ask", who="Rowan", stat="keen", dc=14, skill="sense")
    narrator.answer(die=5)
    narrator.tap("undo", entry=narrator.export()["undo"][-1]["number"])


def main(name):
    folder = RELEASES / name
    folder.mkdir(parents=True)  # a released fixture is never written again
    with tempfile.TemporaryDirectory() as scratch, Home(scratch, "--demo") as server:
        narrator = Narrator(server.origin).enter(server.link("Narrator"))
        a_drawn_tale(narrator)
        play(narrator, server)
        tablet = child(narrator, "Mira")
        (folder / "export.json").write_text(narrator.request(f"{narrator.party}export/"), "utf-8")
        seat = {name: value for name, value in tablet.cookies.items() if name.startswith("hero-")}
        (folder / "tablet.json").write_text(json.dumps(seat))
        shutil.copyfile(backups.make(Path(server.data)), folder / "talesandtails.sqlite3")


if __name__ == "__main__":
    main(sys.argv[1])
