"""Random games through the database, with the promises checked after every step."""

import re
import secrets
from collections import Counter, defaultdict

import pytest
from django.db import connection, transaction
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    rule,
    run_state_machine_as_test,
)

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

PICK = st.integers(0, 10_000)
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
PLAYED = Counter()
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


class Games(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        base.dice.seed(1)
        self.rollback = transaction.atomic()
        self.rollback.__enter__()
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
        self.past, self.future = [], []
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

    def teardown(self):
        transaction.set_rollback(True)
        self.rollback.__exit__(None, None, None)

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
            PLAYED[name] += 1
            assert (after.undo, after.redo, after.night) == (before.undo, before.redo, before.night)
            assert rules_state(after.table) == rules_state(before.table)
        elif name not in NOT_MOVES:
            PLAYED[name] += 1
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

    @rule(as_child=st.booleans(), picks=st.lists(st.tuples(PICK, PICK), min_size=4, max_size=4))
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
            PLAYED[data["do"][0]] += response.status_code == 200

    @rule(
        do=st.sampled_from(WILD),
        who=PICK,
        other=PICK,
        small=st.integers(0, 7),
        condition=st.sampled_from(list(BOOK.conditions)),
        number=st.sampled_from(["hp", "max_hp", "specks", "hope"]),
        switch=st.booleans(),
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

    @rule(who=PICK, which=PICK, aim=PICK, die=st.integers(1, 20))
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

    @rule(do=st.sampled_from(["give", "spring", "adopt", "trick"]), who=PICK, which=PICK)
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

    @rule(which=PICK, cues=st.lists(PICK, max_size=3))
    def a_scene_is_played(self, which, cues):
        scene = self.scenes[which % len(self.scenes)]
        self.post(self.evening.client, "", self.evening.data("begin_scene", scene=scene.key))
        keys = [cue.key for cue in scene.cues.all()]
        for cue in cues:
            self.post(self.evening.client, "", self.evening.data("cue", cue=keys[cue % len(keys)]))

    @rule(who=st.sampled_from(["Pip", "Fen"]), which=PICK, on=st.booleans())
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

    @rule(who=PICK, which=PICK)
    def a_friend_goes_and_one_comes_back(self, who, which):
        for one in one_of(self.evening.game.table.creatures, who):
            self.post(self.evening.client, "", self.evening.data("goodbye", who=one.name))
        for friend in one_of(self.evening.game.table.album, which):
            data = self.evening.data("invite_friend", friend=friend.key)
            self.post(self.evening.client, "", data)

    @rule(who=PICK, reward=st.sampled_from(["advantage", "heart", "step"]))
    def a_great_idea(self, who, reward):
        for hero in one_of(self.evening.game.table.heroes, who):
            data = self.evening.data("great_idea", who=hero.name, reward=reward)
            self.post(self.evening.client, "", data)

    @rule(is_a_surprise=st.booleans())
    def a_tale_is_dealt(self, is_a_surprise):
        for do in ("deal", "surprise")[: 1 + is_a_surprise]:
            self.post(self.evening.client, "", self.evening.data(do))

    @rule()
    def a_child_is_done(self):
        up = self.evening.game.table.find(self.evening.game.table.current)
        if up and up.name in ("Pip", "Fen"):
            self.post(self.child, "hero/", self.evening.data("end_turn", who=up.name))

    @rule(which=PICK, die=st.integers(1, 4), high=st.booleans())
    def any_roll_is_answered(self, which, die, high):
        if waiting := self.evening.game.table.rolls:
            roll = waiting[which % len(waiting)]
            face = die * 5 if high and rolls.sides(roll) == 20 else die
            self.post(self.evening.client, "", self.evening.data("roll", roll=roll.key, die=face))

    @rule(who=PICK, by=PICK, stat=st.sampled_from(["", "keen"]), heart=st.booleans())
    def an_idea_works(self, who, by, stat, heart):
        table = self.evening.game.table
        hero = table.find(table.current) or table.heroes[by % len(table.heroes)]
        self.post(self.evening.client, "", self.evening.data("idea", who=hero.name))
        for idea in questions.find(self.evening.game.table, "idea")[:1]:
            does = {"target": table.present[who % len(table.present)].name, "damage": 2}
            data = self.evening.data("yes_and", question=idea.key, stat=stat, heart=heart, **does)
            self.post(self.evening.client, "", data)

    @rule(who=PICK, name=st.sampled_from(["Soggy", "Purple", "Fuzzy"]))
    def a_condition_is_made_up(self, who, name):
        present = self.evening.game.table.present
        data = self.evening.data("make_up", who=present[who % len(present)].name, called=name)
        self.post(self.evening.client, "", data)

    @rule(who=PICK, condition=st.sampled_from([*(rule.id for rule in BOOK.applicable), "speck"]))
    def trouble(self, who, condition):
        heroes = self.evening.game.table.heroes
        do = "speck" if condition == "speck" else "apply"
        data = self.evening.data(do, who=heroes[who % len(heroes)].name, condition=condition)
        self.post(self.evening.client, "", data)

    @rule(times=st.integers(1, 4))
    def next_turns(self, times):
        for _ in range(times):
            assert (
                self.post(self.evening.client, "", self.evening.data("next_turn")).status_code
                == 200
            )

    # No preconditions: Hypothesis needs the same rules on a replay, and keys are random.
    @rule()
    def start(self):
        if not self.evening.game.table.in_encounter:
            assert self.post(self.evening.client, "", self.evening.data("start")).status_code == 200

    @rule()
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

    @rule(depth=st.integers(1, 6))
    def undo_then_redo_shows_everyone_the_same(self, depth):
        if self.evening.game.stop:
            self.evening.do("resume")  # a stop that was taken back is not redone
        before, depth = self.views(), min(depth, len(self.past))
        for name in ["undo"] * depth + ["redo"] * depth:
            assert self.post(self.evening.client, "", self.evening.data(name)).status_code == 200
        assert self.views() == before

    @rule(name=st.sampled_from(["Žsiren", "Žimp", "Žwisp"]), hidden=st.booleans())
    def a_creature_arrives(self, name, hidden):
        data = self.evening.data("new_creature", called=name, hp=4, hidden=hidden)
        self.post(self.evening.client, "", data)

    @rule(who=PICK)
    def a_creature_hides_or_shows_itself(self, who):
        if creatures := self.evening.game.table.creatures:
            one = creatures[who % len(creatures)]
            data = self.evening.data("mark", who=one.name, mark="hidden", on=not one.hidden)
            self.post(self.evening.client, "", data)

    @invariant()
    def children_are_sent_only_creatures_that_they_have_met(self):
        sent = "".join(
            self.child.get(self.evening.url + p).content.decode() for p in CHILDRENS_PAGES
        )
        # A dealt card or tale names a friend as the album does, which the next invariant checks.
        in_album = {one.name for one in store.current(self.evening.party.pk).table.album}
        assert set(CREATURE.findall(sent.replace("</span><b>", ""))) <= self.met | in_album

    @invariant()
    def the_album_has_only_creatures_that_they_have_met(self):
        album = store.current(self.evening.party.pk).table.album
        seen = {*self.met, *(name.rstrip("0123456789").rstrip() for name in self.met)}
        assert {name for one in album for name in (one.name, one.was)} - {""} <= seen

    @rule()
    def an_export_can_be_read(self):
        exported = reading.read(exporting.export(self.evening.party.pk)).table
        assert store.freeze(exported) == store.freeze(self.evening.game.table)

    @invariant()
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
def test_random_games(db):
    # Shrinking a failure through the database takes many minutes, and gains little.
    # The rules are the same on any database, and PostgreSQL crawls in one long transaction.
    games = 28 if connection.vendor == "sqlite" else 8
    chosen = settings(max_examples=games, stateful_step_count=50, phases=[Phase.generate])
    run_state_machine_as_test(Games, settings=chosen)
    assert PLAYED.total() > 100, PLAYED


def test_the_random_games_can_play_every_kind_of_move(db):
    """Which rules a random run takes up is luck, so here each is called in turn."""
    games, before = Games(), PLAYED.copy()
    try:
        games.a_power_or_a_kind_word(0, 0, 1 << 3, 15)
        games.any_roll_is_answered(0, 2, False)
        games.next_turns(1)
        for who in range(3):
            games.any_move("hand_over", who, who + 1, 2, "stuck", "hp", False)
            games.a_power_or_a_kind_word(0, 4 + who, 1 << 3, 15)
            games.a_power_or_a_kind_word(0, 0, 1 << 3, 15)
            games.any_roll_is_answered(0, 2, False)
        games.an_idea_works(3, 1, "", False)
        for do in ("trick", "spring", "give", "adopt"):
            games.the_narrator_stirs_things_up(do, 0, 1)
        games.start()
        games.a_child_is_done()
        games.a_scene_is_played(0, [0])
        games.a_great_idea(0, "advantage")
        for which in (2, 0):
            games.a_child_picks_a_gift_and_dresses("Pip", which, False)
        games.a_friend_goes_and_one_comes_back(0, 0)
        games.a_scene_is_played(1, [])
        for _ in games.evening.game.table.present:
            games.any_move("play_turn", 0, 0, 0, "stuck", "hp", False)
            games.next_turns(1)
        for do in ("tag_along", "twist", "end_tale"):
            games.any_move(do, 0, 0, 0, "stuck", "hp", False)
        games.a_tale_is_dealt(True)
        games.the_album_has_only_creatures_that_they_have_met()
        games.in_range_and_saved_exactly()
    finally:
        games.teardown()
    assert [name for name in MUST_COME_UP.split() if not (PLAYED - before)[name]] == []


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
