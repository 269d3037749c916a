"""Whatever the pages and the admin can reach is exported, and comes back in the same."""

import json
import random
import re

import pytest

from encounters.models import Adventure, CastMember, Creature, LibraryPower, MadeUpCondition, Scene
from encounters.play.taps import base
from tests.harness import scripts
from tests.harness.evening import Evening
from tests.harness.files import export, import_adventure, import_party, share
from tests.harness.forms import filled_in

SEEDS, STEPS = (5, 8), 60
NAMES = ("Soggy", "Boo", "Frostfang Wolf", 'Zoë\'s "🦊" \\u0000')  # few, so that they clash
PAGES = {Creature: "/library/", LibraryPower: "/library/powers/"}
PAGES[MadeUpCondition] = "/library/conditions/"
LIBRARY = ("library", "powers", "conditions")


def table_of(content):
    """Without its keys, since what was edited since the export comes in under a new one."""
    return re.sub('"[0-9a-f]{10}"', "", json.dumps(json.loads(content)["table"]))


class Family:
    """One narrator, who does things at random. Anything may be refused, but not with an error."""

    def __init__(self, seed):
        base.dice.seed(seed)
        self.random = random.Random(seed)
        first = Evening(Mira={}, Theo={})
        self.parties = [first, Evening(first.narrator, Pip={})]
        self.narrator, self.client = first.narrator, first.client
        self.exports, self.adventures = [], []

    def pick(self, things, otherwise=""):
        return self.random.choice(list(things) or [otherwise])

    def some(self, things):
        things = list(things)
        return self.random.sample(things, min(len(things), self.random.randint(0, 2)))

    def own(self, model):
        return model.objects.filter(narrator=self.narrator).order_by("pk")

    def keys(self, model, **only):
        return [row.key for row in self.own(model).filter(**only)]

    def send(self, url, **fields):
        assert self.client.post(url, fields).status_code in (200, 302)

    def edit(self, url, **changes):
        self.send(url, **filled_in(self.client.get(url)) | changes)

    def play(self, party):
        for _ in range(4):
            game = party.game
            one, other = self.pick(game.table.characters), self.pick(game.table.characters)
            scenes = [scene for adventure in game.adventures for scene in adventure.scenes]
            cues = game.scene(game.table.scene).cues if game.scene(game.table.scene) else ()
            power = self.pick(self.keys(LibraryPower), "gem")
            moves = {
                "give": {"power": power},
                "spring": {"power": power},
                "use": {"held": self.pick(h.key for h in one.holdings)},
                "apply": {"condition": self.pick(self.keys(MadeUpCondition), "stuck")},
                "make_up": {"called": self.pick(NAMES)},
                "new_treasure": {"called": self.pick(NAMES)},
                "add_creature": {"creature": self.pick(row.pk for row in self.own(Creature))},
                "begin_scene": {"scene": self.pick(scene.key for scene in scenes)},
                "cue": {"cue": self.pick(cue.key for cue in cues), "show": self.pick(["", "1"])},
                "roll": {"roll": self.pick(roll.key for roll in game.table.rolls), "die": 3},
                "damage": {"amount": 6},
                **{do: {} for do in ("undo", "redo", "next_turn", "start", "long_rest", "pause")},
            }
            do = self.pick([*moves, "give", "use", "undo"])
            data = party.data(do, **moves[do]) | {"who": one.key, "target": other.key}
            response = self.client.post(f"{party.url}tap/", data)
            assert response.status_code in (200, 422)

    def make_or_edit(self, party):
        model = self.pick([*PAGES, LibraryPower])
        conditions, number = self.keys(MadeUpCondition), self.random.randint(1, 3)
        fields = {
            Creature: {"max_hp": number, "powers": self.some(self.keys(LibraryPower))},
            MadeUpCondition: {"lasts": "turns", "turns": number, "shake_off": "keen"},
            LibraryPower: {
                "shelf": self.pick(["power", "item", "trap"]),
                "roll": self.pick(["", "resist"]),
                "change": "damage",
                "size": self.pick([number, "d4"]),
                "condition": self.pick(["", *conditions]),
                "cures": self.some(conditions),
            },
        }[model]
        if row := self.pick([None, self.pick(self.own(model))]):
            in_admin = f"/admin/encounters/{model._meta.model_name}/{row.pk}/change/"
            self.edit(self.pick([f"{PAGES[model]}{row.pk}/", in_admin]), **fields)
        else:
            self.edit(f"{PAGES[model]}new/", name=self.pick(NAMES), **fields)

    def remove(self, party):
        model = self.pick(PAGES)
        if (row := self.pick(self.own(model))) and self.pick([True, False]):
            self.edit(f"{PAGES[model]}{row.pk}/", remove=1)
        elif row:
            self.send(f"/admin/encounters/{model._meta.model_name}/{row.pk}/delete/", post="yes")

    def bring_back(self, party):
        model = self.pick(PAGES)
        url = "/library/" if model is Creature else "/library/powers/"
        gone = self.pick(row.pk for row in model.removed(narrator=self.narrator))
        self.send(url, bring_back=gone, kind="condition" if model is MadeUpCondition else "power")

    def prepare(self, party):
        scenes = Scene.of(party.party)
        scene = self.pick([None, self.pick(scenes)])
        fields = {
            "name": f"Scene {self.random.random()}",
            "add": self.pick(row.pk for row in self.own(Creature)),
            "cues-new-kind": self.pick(["hazard", "treasure", "choice"]),
            "cues-new-hazard": self.pick(self.keys(LibraryPower, shelf="trap"), "ice_trap"),
            "cues-new-treasure": self.pick(self.keys(LibraryPower, shelf="item"), "gem"),
            "cues-new-leads_to": self.pick(one.key for one in scenes),
        }
        self.edit(f"{party.url}prepared/{scene.key if scene else 'new'}/", **fields)
        if member := self.pick(CastMember.objects.filter(scene__in=scenes)):
            self.edit(party.url + scripts.page_of(member), dodge=self.pick([9, 12]))

    def tidy_up(self, party):
        gone = self.pick(row.pk for row in Adventure.removed(party=party.party))
        self.send(f"{party.url}prepared/", kind="adventure", bring_back=gone)
        heroes = list(party.party.heroes.all())
        places = [f"prepared/{scene.key}/" for scene in Scene.of(party.party)]
        places += [f"adventures/{row.pk}/" for row in party.party.adventures.all()]
        places += [f"heroes/{hero.key}/delete/" for hero in heroes[1:]]
        places += ["delete/"] * (len(self.parties) > 2)
        if place := self.pick(places):
            self.send(party.url + place, remove=1)
        if place == "delete/":
            self.parties.remove(party)

    def scenes_of_all(self):
        """With what each cast follows, which an export only names."""
        cast = CastMember.objects.filter(scene__adventure__party__narrator=self.narrator)
        return {row["id"]: row for row in cast.values()}

    def import_a_party(self, party):
        """Today's file or an older one, twice. No other party's scenes change."""
        self.exports.append(export(party))
        content, before = self.pick(self.exports), self.scenes_of_all()
        arrived = import_party(party, content)
        assert table_of(export(arrived)) == table_of(content)
        assert before.items() <= self.scenes_of_all().items()
        once, again = export(arrived), import_party(party, content)
        assert [len(json.loads(export(again))[part]) for part in LIBRARY] == [
            len(json.loads(once)[part]) for part in LIBRARY
        ]
        again.party.delete()
        self.parties.append(arrived)
        if len(self.parties) > 3:
            self.send(f"{self.parties.pop(0).url}delete/")

    def import_an_adventure(self, party):
        self.adventures += [share(party, row) for row in party.party.adventures.all()[:1]]
        if content := self.pick(self.adventures):
            party = self.pick(self.parties)
            import_adventure(party, content)
            before = export(party)
            assert "already here" in import_adventure(party, content)
            assert export(party) == before

    def move_house(self, party):
        """Today's file is the same party again, here and on a fresh install."""
        file = json.loads(content := export(party))
        here = import_party(party, content)
        assert json.loads(export(here)) == file | {"invented": []}
        here.party.delete()
        cousin = Evening()
        cousin.narrator.creature_set.all().delete()
        assert json.loads(export(import_party(cousin, content))) == file
        cousin.narrator.delete()

    def do_something(self):
        deeds = [self.play, self.make_or_edit] * 4 + [self.remove, self.prepare] * 2
        deeds += [self.bring_back, self.tidy_up, self.move_house]
        self.pick([*deeds, self.import_a_party, self.import_an_adventure])(self.pick(self.parties))


@pytest.mark.thorough
@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_we_export_we_import(db, seed, django_capture_on_commit_callbacks):
    family = Family(seed)
    for _ in range(STEPS):
        with django_capture_on_commit_callbacks(execute=True):
            family.do_something()
    for party in family.parties:
        family.move_house(party)
