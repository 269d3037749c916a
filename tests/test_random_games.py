"""Random games through the database, with the promises checked after every step."""

import random
import re
import secrets
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import pytest
from django.db import connection, transaction

from encounters.archive import exporting, reading
from encounters.models import Adventure, LibraryPower, MadeUpCondition
from encounters.play import store
from encounters.play.taps import base
from encounters.rules import soundness
from encounters.rules.growing import gifts
from encounters.rules.powers.book_powers import POWERS, TRAPS
from encounters.rules.refusals import Refusal
from encounters.rules.rolling import questions, rolls
from encounters.rules.troubles.book_conditions import BOOK
from tests.harness.panels import with_panels

from .harness import scripts
from .harness.evening import Evening, told
from .harness.offers import offered

GAMES, STEPS = 24, 50
PICK, EITHER = range(10_000), (False, True)
# They would sign this test's own child out.
NOT_PLAY = {"change_code", "free_seat"}
NOT_MOVES = {"undo", "redo", "choose_look", "eyes_up", "pause", "resume", "dismiss_tip", "dress"}
WILD = (
    *("encourage", "cure", "remind", "help"),
    *("damage", "heal", "apply", "end", "speck", "lift_speck", "spend_hope", "leave", "join"),
    *("escape", "courage", "attack", "check", "start", "short_rest", "long_rest", "correct"),
    *("use", "spring", "hand_over", "take", "befriend", "win_over", "adopt", "idea", "end_turn"),
    *("tag_along", "come_back", "spotlight", "play_turn", "twist", "end_tale"),
    *("goodbye", "owe_gifts"),
)
CHILDRENS_PAGES = ("hero/", "table/", "join/", "storybook/", "recap/")
POSSIBLE = {}
MUST_COME_UP = (
    "use roll befriend spring give hand_over idea yes_and end_turn adopt trick cue pick_gift "
    "dress goodbye invite_friend play_turn great_idea tag_along end_tale deal surprise twist"
)
CREATURE = re.compile(r"Ž[a-zA-Z]+(?: \d+)?")  # how this test names them


def rules_state(table):
    """All that undo restores: looks and dressing are no moves, and what was made up is kept."""
    table = store.copy(table)
    table.rulebook = BOOK
    for one in table.characters:
        one.picture = one.colour = one.wearing = ""
    return table


def one_of(things, which):
    """In a list, which is empty if there are none."""
    return [things[which % len(things)]] if things else []


class Several(NamedTuple):
    choices: Sequence
    how_many: Sequence[int]


def pick(luck, choices):
    if isinstance(choices, Several):
        return [pick(luck, choices.choices) for _ in range(luck.choice(choices.how_many))]
    return luck.choice(choices)


def step(**arguments):
    """One of the things that may happen next, with the choices for each of its arguments."""

    def listed(method):
        POSSIBLE[method] = arguments
        return method

    return listed


class RandomGame:
    def __init__(self):
        base.dice.seed(1)
        self.evening = Evening(Pip={"max_hp": 6}, Fen={"max_hp": 9}, Ash={"max_hp": 3})
        for creature in self.evening.narrator.creature_set.all():
            creature.name = f"Ž{creature.picture}"
            creature.save()
        self.evening.do("new_creature", called="Žimp", hp=5, copies=2)
        self.evening.do("new_creature", called="Žlurker", hp=9, hidden=1, corrupted=1)
        self.invent()
        self.prepare()
        self.child = self.evening.child("Pip", "Fen")
        self.child.get("/join/", {"code": self.evening.party.table_code})
        self.past, self.future, self.played = [], [], Counter()
        # This test's own counts, kept in step with undo.
        self.had_turn, self.met = (), frozenset({"Žimp 1", "Žimp 2"})

    def invent(self):
        """Powers of every shape, for everyone, and two conditions of the family's own."""
        evening, own = self.evening, {"narrator": self.evening.narrator}
        soggy = MadeUpCondition.objects.create(
            name="Soggy", blocks=["quick"], lasts="turns", turns=2, shake_off="keen", **own
        )
        MadeUpCondition.objects.create(name="Purple", lasts="cured", friend_ends=True, **own)
        splash = LibraryPower.objects.create(
            name="Splash", reach="several", resist="swift", change="damage", die=4,
            condition=soggy.key, speck="leave", cures=["stuck"], **own,
        )  # fmt: skip
        for who, ids in {
            "Pip": (splash.key, "vine_whip", "honey_cake", "heros_anthem"),
            "Fen": ("dream_puff", "petal_dance", "snowball", "gem", "warm_cocoa"),
            "Žimp 1": (splash.key, "gaze"),
            "Žlurker": (splash.key, "shell_slam"),
        }.items():
            for id in ids:
                evening.do("give", who=who, power=id, count=3)

    def prepare(self):
        """Scenes of each kind, with every kind of cue, and a cast that hides."""
        cues = [
            {"kind": kind, "words": "Words", "miss": "Oops", "label": "Label", "power": power} | how
            for kind in (
                "words",
                "riddle",
                "question",
                "roll",
                "hazard",
                "treasure",
                "rest",
                "pick",
            )
            for power in [
                {"hazard": "ice_trap", "roll": "pine_cones", "treasure": "gem"}.get(kind, "")
            ]
            for how in ({"whom": "all", "does": "reveal"}, {"whom": "one", "does": "heart"})
        ] + [{"kind": "ending", "words": "Last"}]
        Adventure.objects.create(party=self.evening.party, name="A tale")
        cast = [{"name": "Žrustle", "hidden": True, "glimpsed": True}, {"name": "Žtoad"}]
        self.scenes = [
            scripts.scene(
                self.evening.party, kind, kind=kind, words="Once", slips=2, cues=cues, cast=cast
            )
            for kind in ("story", "encounter", "challenge")
        ]

    def post(self, client, path, data):
        before = self.evening.game
        response = client.post(f"{self.evening.url}{path}tap/", data)
        after = self.evening.game
        assert response.status_code in (200, 422)
        name = data["do"] if isinstance(data["do"], str) else data["do"][0]
        if response.status_code == 422:
            assert (after.table, after.version, after.log) == (
                before.table,
                before.version,
                before.log,
            )
        elif name == "undo" and before.stop_to_undo:
            assert after.table == before.table and not after.paused
        elif name in ("undo", "redo"):
            source, sink = (self.past, self.future) if name == "undo" else (self.future, self.past)
            sink.append((before.table, self.had_turn, self.met))
            expected, self.had_turn, self.met = source.pop()
            assert rules_state(after.table) == rules_state(expected)
        elif name == "dress":
            self.played[name] += 1
            assert (after.undo, after.redo, after.night) == (before.undo, before.redo, before.night)
            assert rules_state(after.table) == rules_state(before.table)
        elif name not in NOT_MOVES:
            self.played[name] += 1
            self.past.append((before.table, self.had_turn, self.met))
            self.met |= {one.name for one in after.table.creatures if not one.hidden}
            self.future = []
            if (
                name in ("begin_scene", "begin_tale", "surprise", "pick_card")
                and before.table.turn != after.table.turn
            ):
                self.had_turn = (after.table.current,) * after.table.in_encounter
            else:
                self.count_turns(before.table, after.table)
        return response

    def count_turns(self, before, after):
        if not after.in_encounter:
            self.had_turn = ()
        elif after.turn != before.turn:
            if before.in_encounter and after.round != before.round:
                assert after.round == before.round + 1
                assert all(one.key in self.had_turn for one in after.present if one.takes_turns)
                self.had_turn = ()
            assert after.current not in self.had_turn
            assert after.get(after.current).takes_turns
            self.had_turn += (after.current,)
        else:
            assert (after.round, after.current) == (before.round, before.current)

    @step(as_child=EITHER, picks=Several(Several(PICK, [2]), [4]))
    def what_is_offered_is_accepted(self, as_child, picks):
        """Tries several of a screen's taps, and keeps the last."""
        client, path = (self.child, "hero/") if as_child else (self.evening.client, "")
        kinds = defaultdict(list)
        for tap in offered(with_panels(self.evening, client, path)):
            kinds[dict(tap)["do"]].append(tap)
        names = sorted(kinds.keys() - NOT_PLAY - (set() if self.past else {"undo"}))
        for number, (kind, which) in enumerate(picks, 1):
            taps = kinds[names[kind % len(names)]]
            data = defaultdict(
                list, key=[secrets.token_hex(8)], turn=[self.evening.game.table.turn]
            )
            for name, value in taps[which % len(taps)]:
                data[name].append(value)
            if number == len(picks):
                response = self.post(client, path, data)
            else:
                with transaction.atomic():
                    response = client.post(f"{self.evening.url}{path}tap/", data)
                    transaction.set_rollback(True)
            # The one refusal that is offered: it leads to the d6 that has to come first.
            assert response.status_code == 200 or told(response).get("roll"), (data, told(response))
            self.played[data["do"][0]] += response.status_code == 200

    @step(
        do=WILD,
        who=PICK,
        other=PICK,
        small=range(8),
        condition=list(BOOK.conditions),
        number=["hp", "max_hp", "specks", "hope"],
        switch=EITHER,
    )
    def any_move(self, do, who, other, small, condition, number, switch):
        names = [one.name for one in self.evening.game.table.characters]
        fields = {"who": names[who % len(names)], "target": names[other % len(names)]}
        fields |= {"by": fields["target"]} if switch else {}
        fields |= {"amount": small, "die": small * 3, "value": small, "number": number, "dc": 12}
        fields |= {"condition": condition, "stat": "might", "speck": switch, "fire": switch}
        held = [one.key for one in self.evening[fields["who"]].holdings] or ["none"]
        fields |= {"held": held[small % len(held)], "power": list(POWERS)[other % len(POWERS)]}
        self.post(self.evening.client, "", self.evening.data(do, **fields))

    @step(who=PICK, which=PICK, aim=PICK, die=range(1, 21))
    def a_power_or_a_kind_word(self, who, which, aim, die):
        table = self.evening.game.table
        user = table.find(table.current) or table.present[who % len(table.present)]
        targets = [one.name for n, one in enumerate(table.present) if aim >> n & 1]
        for held in [*user.holdings, None][which % (len(user.holdings) + 1) :][:1]:
            aimed = targets if held and held.power.reach == "several" else targets[-1:]
            fields = {
                "who": user.name,
                "target": aimed,
                "die": die,
                "held": held.key if held else "",
            }
            self.post(
                self.evening.client, "", self.evening.data("use" if held else "befriend", **fields)
            )

    @step(do=["give", "spring", "adopt", "trick"], who=PICK, which=PICK)
    def the_narrator_stirs_things_up(self, do, who, which):
        table = self.evening.game.table
        among = (table.creatures if do == "adopt" else None) or table.present
        choices = TRAPS if do == "spring" else list(POWERS.values())
        fields = {"who": among[who % len(among)].name, "target": "Fen", "die": 2}
        fields["power"] = choices[which % len(choices)].id
        tricks = [(one.name, held.key) for one in table.creatures for held in one.holdings]
        if do == "adopt":
            won_over = self.evening.data("mark", who=fields["who"], mark="friend", on=1)
            self.post(self.evening.client, "", won_over)
        if tricks:
            fields["user"], fields["held"] = tricks[which % len(tricks)]
        self.post(self.evening.client, "", self.evening.data(do, **fields))

    @step(which=PICK, cues=Several(PICK, range(4)))
    def a_scene_is_played(self, which, cues):
        scene = self.scenes[which % len(self.scenes)]
        self.post(self.evening.client, "", self.evening.data("begin_scene", scene=scene.key))
        keys = [cue.key for cue in scene.cues.all()]
        for cue in cues:
            self.post(self.evening.client, "", self.evening.data("cue", cue=keys[cue % len(keys)]))

    @step(who=["Pip", "Fen"], which=PICK, on=EITHER)
    def a_child_picks_a_gift_and_dresses(self, who, which, on):
        if not self.evening[who].owed:
            self.post(self.evening.client, "", self.evening.data("owe_gifts"))
        hero = self.evening[who]
        for gift in one_of(gifts.offer(hero), which):
            data = self.evening.data("pick_gift", who=who, gift=gift.id, number=len(hero.gifts))
            assert self.post(self.child, "hero/", data).status_code == 200
        for garment in one_of(self.evening[who].wardrobe, which):
            data = self.evening.data("dress", who=who, garment=garment, on=on)
            assert self.post(self.child, "hero/", data).status_code == 200
            assert (garment in self.evening[who].outfit) == on

    @step(who=PICK, which=PICK)
    def a_friend_goes_and_one_comes_back(self, who, which):
        for one in one_of(self.evening.game.table.creatures, who):
            self.post(self.evening.client, "", self.evening.data("goodbye", who=one.name))
        for friend in one_of(self.evening.game.table.album, which):
            data = self.evening.data("invite_friend", friend=friend.key)
            self.post(self.evening.client, "", data)

    @step(who=PICK, reward=["advantage", "heart", "step"])
    def a_great_idea(self, who, reward):
        for hero in one_of(self.evening.game.table.heroes, who):
            data = self.evening.data("great_idea", who=hero.name, reward=reward)
            self.post(self.evening.client, "", data)

    @step(is_a_surprise=EITHER)
    def a_tale_is_dealt(self, is_a_surprise):
        for do in ("deal", "surprise")[: 1 + is_a_surprise]:
            self.post(self.evening.client, "", self.evening.data(do))

    @step()
    def a_child_is_done(self):
        up = self.evening.game.table.find(self.evening.game.table.current)
        if up and up.name in ("Pip", "Fen"):
            self.post(self.child, "hero/", self.evening.data("end_turn", who=up.name))

    @step(which=PICK, die=range(1, 5), high=EITHER)
    def any_roll_is_answered(self, which, die, high):
        if waiting := self.evening.game.table.rolls:
            roll = waiting[which % len(waiting)]
            face = die * 5 if high and rolls.sides(roll) == 20 else die
            self.post(self.evening.client, "", self.evening.data("roll", roll=roll.key, die=face))

    @step(who=PICK, by=PICK, stat=["", "keen"], heart=EITHER)
    def an_idea_works(self, who, by, stat, heart):
        table = self.evening.game.table
        hero = table.find(table.current) or table.heroes[by % len(table.heroes)]
        self.post(self.evening.client, "", self.evening.data("idea", who=hero.name))
        for idea in questions.find(self.evening.game.table, "idea")[:1]:
            does = {"target": table.present[who % len(table.present)].name, "damage": 2}
            data = self.evening.data("yes_and", question=idea.key, stat=stat, heart=heart, **does)
            self.post(self.evening.client, "", data)

    @step(who=PICK, name=["Soggy", "Purple", "Fuzzy"])
    def a_condition_is_made_up(self, who, name):
        present = self.evening.game.table.present
        data = self.evening.data("make_up", who=present[who % len(present)].name, called=name)
        self.post(self.evening.client, "", data)

    @step(who=PICK, condition=[*(rule.id for rule in BOOK.applicable), "speck"])
    def trouble(self, who, condition):
        heroes = self.evening.game.table.heroes
        do = "speck" if condition == "speck" else "apply"
        data = self.evening.data(do, who=heroes[who % len(heroes)].name, condition=condition)
        self.post(self.evening.client, "", data)

    @step(times=range(1, 5))
    def next_turns(self, times):
        for _ in range(times):
            assert (
                self.post(self.evening.client, "", self.evening.data("next_turn")).status_code
                == 200
            )

    @step()
    def start(self):
        if not self.evening.game.table.in_encounter:
            assert self.post(self.evening.client, "", self.evening.data("start")).status_code == 200

    @step()
    def undo(self):
        if self.past:
            assert self.post(self.evening.client, "", self.evening.data("undo")).status_code == 200

    def views(self):
        """Every screen whole, and the words of the other pages."""
        pages = [self.evening.page(), *(self.evening.page(self.child, p) for p in CHILDRENS_PAGES)]
        return [
            [part.shape() for game in page.all(id="game") for part in game.children]
            or page.one("main").text
            for page in pages
        ]

    @step(depth=range(1, 7))
    def undo_then_redo_shows_everyone_the_same(self, depth):
        if self.evening.game.stop:
            self.evening.do("resume")  # a stop that was taken back is not redone
        before, depth = self.views(), min(depth, len(self.past))
        for name in ["undo"] * depth + ["redo"] * depth:
            assert self.post(self.evening.client, "", self.evening.data(name)).status_code == 200
        assert self.views() == before

    @step(name=["Žsiren", "Žimp", "Žwisp"], hidden=EITHER)
    def a_creature_arrives(self, name, hidden):
        data = self.evening.data("new_creature", called=name, hp=4, hidden=hidden)
        self.post(self.evening.client, "", data)

    @step(who=PICK)
    def a_creature_hides_or_shows_itself(self, who):
        if creatures := self.evening.game.table.creatures:
            one = creatures[who % len(creatures)]
            data = self.evening.data("mark", who=one.name, mark="hidden", on=not one.hidden)
            self.post(self.evening.client, "", data)

    def children_are_sent_only_creatures_that_they_have_met(self):
        sent = "".join(
            self.child.get(self.evening.url + p).content.decode() for p in CHILDRENS_PAGES
        )
        # A dealt card or tale names a friend as the album does, which the next check covers.
        in_album = {one.name for one in store.current(self.evening.party.pk).table.album}
        assert set(CREATURE.findall(sent.replace("</span><b>", ""))) <= self.met | in_album

    def the_album_has_only_creatures_that_they_have_met(self):
        album = store.current(self.evening.party.pk).table.album
        seen = {*self.met, *(name.rstrip("0123456789").rstrip() for name in self.met)}
        assert {name for one in album for name in (one.name, one.was)} - {""} <= seen

    @step()
    def an_export_can_be_read(self):
        exported = reading.read(exporting.export(self.evening.party.pk)).table
        assert store.freeze(exported) == store.freeze(self.evening.game.table)

    def in_range_and_saved_exactly(self):
        rows, memory = self.evening.game, store.current(self.evening.party.pk)
        for one in rows.table.characters:
            assert 0 <= one.hp <= one.max_hp and 0 <= one.specks <= 3
        assert list(soundness.faults(rows.table)) == []
        for name in (
            "table",
            "version",
            "log",
            "heard",
            "undo",
            "redo",
            "night",
            "paused",
            "stop",
            "bookmark",
        ):
            assert getattr(rows, name) == getattr(memory, name)


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(GAMES if connection.vendor == "sqlite" else GAMES // 4))
def test_a_random_game(db, seed):
    """Not Hypothesis, whose games change with whichever modules earlier tests have imported."""
    luck, game = random.Random(seed), RandomGame()
    # Each game leans on a few kinds of step, and so gets further with them.
    leanings = [luck.random() ** 2 for _ in POSSIBLE]
    for method in luck.choices(list(POSSIBLE), leanings, k=STEPS):
        arguments = {name: pick(luck, choices) for name, choices in POSSIBLE[method].items()}
        print(method.__name__, arguments)  # shown if the game fails
        method(game, **arguments)
        game.children_are_sent_only_creatures_that_they_have_met()
        game.the_album_has_only_creatures_that_they_have_met()
        game.in_range_and_saved_exactly()
    assert game.played.total() > 10, game.played


def test_the_random_games_can_play_every_kind_of_move(db):
    """Which steps a random game takes is luck, so here each is called in turn."""
    game = RandomGame()
    game.a_power_or_a_kind_word(0, 0, 1 << 3, 15)
    game.any_roll_is_answered(0, 2, False)
    game.next_turns(1)
    for who in range(3):
        game.any_move("hand_over", who, who + 1, 2, "stuck", "hp", False)
        game.a_power_or_a_kind_word(0, 4 + who, 1 << 3, 15)
        game.a_power_or_a_kind_word(0, 0, 1 << 3, 15)
        game.any_roll_is_answered(0, 2, False)
    game.an_idea_works(3, 1, "", False)
    for do in ("trick", "spring", "give", "adopt"):
        game.the_narrator_stirs_things_up(do, 0, 1)
    game.start()
    game.a_child_is_done()
    game.a_scene_is_played(0, [0])
    game.a_great_idea(0, "advantage")
    for which in (2, 0):
        game.a_child_picks_a_gift_and_dresses("Pip", which, False)
    game.a_friend_goes_and_one_comes_back(0, 0)
    game.a_scene_is_played(1, [])
    for _ in game.evening.game.table.present:
        game.any_move("play_turn", 0, 0, 0, "stuck", "hp", False)
        game.next_turns(1)
    for do in ("tag_along", "twist", "end_tale"):
        game.any_move(do, 0, 0, 0, "stuck", "hp", False)
    game.a_tale_is_dealt(True)
    game.the_album_has_only_creatures_that_they_have_met()
    game.in_range_and_saved_exactly()
    assert [name for name in MUST_COME_UP.split() if not game.played[name]] == []


def test_a_refusal_halfway_through_a_move_changes_nothing(evening):
    evening.do("damage", who="Mira", amount=12)
    before = store.freeze(store.current(evening.party.pk).table)
    with pytest.raises(Refusal):
        evening.do("damage", who=["Theo", "Mira"], amount=1)
    assert (
        store.freeze(store.current(evening.party.pk).table)
        == before
        == store.freeze(evening.game.table)
    )
