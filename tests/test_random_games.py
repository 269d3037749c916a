"""Random games through the database, with the promises checked after every step."""

import secrets
from collections import defaultdict

import pytest
from django.db import transaction
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from encounters import archive
from encounters.play import store
from encounters.play.taps import base
from encounters.rules import book, friends, soundness
from encounters.rules.state import Refusal

from .harness.evening import Evening, told
from .harness.offers import offered

PICK = st.integers(0, 10_000)
NOT_PLAY = {"change_code", "free_seat"}  # they would sign this test's own child out
NOT_MOVES = {"undo", "redo", "describe", "choose_look", "eyes_up", "pause", "resume"}
WILD = (
    *friends.AIDS,
    *("damage", "heal", "apply", "end", "speck", "lift_speck", "spend_hope", "leave", "join"),
    *("escape", "courage", "attack", "check", "start", "short_rest", "long_rest", "correct"),
)


def rules_state(table):
    """All that undo restores: looks and descriptions are not moves."""
    table = store.copy(table)
    for one in table.combatants:
        one.picture = one.colour = ""
        for held in one.conditions:
            held.look = ""
    return table


class Games(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.rollback = transaction.atomic()
        self.rollback.__enter__()
        self.evening = Evening(Pip={"max_hp": 6}, Fen={"max_hp": 9}, Ash={"max_hp": 3})
        self.evening.do("new_creature", called="Imp", hp=5, copies=2)
        self.evening.do("new_creature", called="Lurker", hp=9, hidden=1, corrupted=1)
        self.child = self.evening.child("Pip", "Fen")
        self.past, self.future = [], []
        self.had_turn = ()  # this test's own count, kept in step with undo

    def teardown(self):
        transaction.set_rollback(True)
        self.rollback.__exit__(None, None, None)

    def post(self, client, role, data):
        before = self.evening.game
        response = client.post(f"{self.evening.url}{role}/tap/", data)
        after = self.evening.game
        assert response.status_code in (200, 422)
        name = data["do"] if isinstance(data["do"], str) else data["do"][0]
        if response.status_code == 422:
            assert (after.table, after.version, after.log) == (
                before.table,
                before.version,
                before.log,
            )
        elif name in ("undo", "redo"):
            source, sink = (self.past, self.future) if name == "undo" else (self.future, self.past)
            sink.append((before.table, self.had_turn))
            expected, self.had_turn = source.pop()
            assert rules_state(after.table) == rules_state(expected)
        elif name not in NOT_MOVES:
            self.past.append((before.table, self.had_turn))
            self.future = []
            self.count_turns(before.table, after.table)
        return response

    def count_turns(self, before, after):
        if not after.in_encounter:
            self.had_turn = ()
        elif after.turn != before.turn:
            if before.in_encounter and after.round != before.round:
                assert after.round == before.round + 1
                assert all(one.key in self.had_turn for one in after.present if not one.out)
                self.had_turn = ()
            assert after.current not in self.had_turn
            assert not after.get(after.current).out
            self.had_turn += (after.current,)
        else:
            assert (after.round, after.current) == (before.round, before.current)

    @rule(as_child=st.booleans(), picks=st.lists(st.tuples(PICK, PICK), min_size=4, max_size=4))
    def what_is_offered_is_accepted(self, as_child, picks):
        """Tries several of a screen's taps, and keeps the last."""
        client, role, path = (
            (self.child, "hero", "hero/") if as_child else (self.evening.client, "narrator", "")
        )
        kinds = defaultdict(list)
        for tap in offered(self.evening.page(client, path)):
            kinds[dict(tap)["do"]].append(tap)
        names = sorted(kinds.keys() - NOT_PLAY - (set() if self.past else {"undo"}))
        for number, (kind, which) in enumerate(picks, 1):
            taps = kinds[names[kind % len(names)]]
            data = defaultdict(list, key=secrets.token_hex(8), turn=self.evening.game.table.turn)
            for name, value in taps[which % len(taps)]:
                data[name].append(value)
            if number == len(picks):
                response = self.post(client, role, data)
            else:
                with transaction.atomic():
                    response = client.post(f"{self.evening.url}{role}/tap/", data)
                    transaction.set_rollback(True)
            assert response.status_code == 200, (dict(data), told(response))

    @rule(
        do=st.sampled_from(WILD),
        who=PICK,
        other=PICK,
        small=st.integers(0, 7),
        condition=st.sampled_from(list(book.CONDITIONS)),
        number=st.sampled_from(["hp", "max_hp", "specks", "hope"]),
        switch=st.booleans(),
    )
    def any_move(self, do, who, other, small, condition, number, switch):
        names = [one.name for one in self.evening.game.table.combatants]
        fields = {"who": names[who % len(names)], "target": names[other % len(names)]}
        fields |= {"by": fields["target"]} if switch else {}
        fields |= {"amount": small, "die": small * 3, "value": small, "number": number, "dc": 12}
        fields |= {"condition": condition, "stat": "might", "speck": switch, "fire": switch}
        self.post(self.evening.client, "narrator", self.evening.data(do, **fields))

    @rule(who=PICK, condition=st.sampled_from([*book.APPLICABLE, "speck"]))
    def trouble(self, who, condition):
        heroes = self.evening.game.table.heroes
        do = "speck" if condition == "speck" else "apply"
        data = self.evening.data(do, who=heroes[who % len(heroes)].name, condition=condition)
        self.post(self.evening.client, "narrator", data)

    @rule(times=st.integers(1, 4))
    def next_turns(self, times):
        for _ in range(times):
            assert (
                self.post(
                    self.evening.client, "narrator", self.evening.data("next_turn")
                ).status_code
                == 200
            )

    @precondition(lambda self: not self.evening.game.table.in_encounter)
    @rule()
    def start(self):
        assert (
            self.post(self.evening.client, "narrator", self.evening.data("start")).status_code
            == 200
        )

    @precondition(lambda self: self.past)
    @rule(redo=st.booleans())
    def undo(self, redo):
        for name in ("undo", "redo")[: 1 + redo]:
            assert (
                self.post(self.evening.client, "narrator", self.evening.data(name)).status_code
                == 200
            )

    @rule()
    def an_export_can_be_read(self):
        assert archive.read(archive.export(self.evening.party.pk)).table == self.evening.game.table

    @invariant()
    def in_range_and_saved_exactly(self):
        rows, memory = self.evening.game, store.current(self.evening.party.pk)
        for one in rows.table.combatants:
            assert 0 <= one.hp <= one.max_hp and 0 <= one.specks <= 3
        assert list(soundness.faults(rows.table)) == []
        for name in ("table", "version", "log", "undo", "redo", "night", "paused", "eyes_up"):
            assert getattr(rows, name) == getattr(memory, name)


def test_random_games(db):
    base.dice.seed(1)
    run_state_machine_as_test(Games, settings=settings(max_examples=30, stateful_step_count=40))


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
