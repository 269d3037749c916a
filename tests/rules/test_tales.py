"""The spotlight, tagging along, slips, what a tale remembers, and its ending (6.4, 11.2, 12)."""

from dataclasses import replace

import pytest

from encounters.rules.events import Kind
from encounters.rules.kindness import befriending, companions, winning
from encounters.rules.powers import holdings
from encounters.rules.rolling import rolls
from encounters.rules.story import beats, challenges, cues, remembering, scenes, spotlight, tales
from encounters.rules.story.script import Cue, Scene, Tale
from encounters.rules.table import Character, Table
from encounters.rules.taking_turns import ideas, turns
from encounters.rules.troubles import conditions, health, specks
from encounters.rules.who import cast, tagging
from encounters.wording import stored

from .helpers import NO, YES, answer, held, refused

NAME = Cue("name", "question", words="What is she called?")
LEFT, RIGHT = Cue("left", "pick", "Left"), Cue("right", "pick", "Right")
LEAP = Cue("leap", "roll", "Leap", "{hero} leapt.", "{hero} met a duck.", "one", power="ice_trap")
DONE = Cue("done", "words", words="Dry.", recalls="chase:scrape", recalled="Soaked.")
LAST = Cue("last", "ending", words="The boat.", recalls="name", recalled="Hello, {answer}!")
QUAY = Scene("quay", "Quay", words="Once", quest="Sail!", cues=(NAME, LEFT, RIGHT))
CHASE = Scene("chase", "Chase", "challenge", steps=2, slips=1, steps_each=True, cues=(LEAP, DONE))
FIGHT = Scene("fight", "Fight", "encounter")
HOME = Scene("home", "Home", words="Home.", bedtime="Much later…", cues=(LAST,))
BOAT = Tale("boat", "The Boat", (QUAY, CHASE, FIGHT, HOME))
KITE = Tale("kite", "The Kite", (Scene("hedge", "Hedge", quest="Fly!"),))


def begin(t, scene, *creatures, tale=BOAT, **how):
    coming = [replace(one, away=False, retired=False) for one in creatures]
    tales.begin(t, tale, scene, coming, **how)


def play(t, cue, who=None):
    cues.play(t, BOAT, BOAT.scene(t.scene), cue, lambda sides: 1, who)


def shown(t):
    return stored.read_aloud(t.shown.words, t.shown.fillings)


def test_6_4_a_tales_scene_ends_stuck_but_a_prepared_encounter_does_not(t, pip):
    conditions.apply(t, pip, "stuck")
    begin(t, QUAY, tale=BOAT._replace(is_loose=True))
    assert held(pip) == {"stuck": None}
    begin(t, CHASE)
    assert held(pip) == {}


def test_11_2_the_last_slip_ends_a_challenge_as_a_scrape(t, pip):
    begin(t, CHASE)
    assert (t.steps, t.slips) == (4, 3)
    rolls.ask(t, [pip], "keen", 12)
    answer(t, pip, NO)
    assert t.slipped == 0, "That one was not asked for the track."
    for _ in range(3):
        assert beats.next_cue(t, CHASE) == LEAP
        play(t, LEAP, pip)
        answer(t, pip, NO)
    assert challenges.is_a_scrape(t) and not winning.has_won(t)
    assert beats.offered(t, CHASE) == [DONE]
    with refused(t, "no chase"):
        challenges.fill_to(t, 4)
    play(t, DONE)
    assert shown(t) == "Soaked."


def test_a_miss_has_its_words_and_springs_its_hazard_with_no_second_roll(t, pip):
    begin(t, CHASE)
    play(t, LEAP, pip)
    answer(t, pip, NO)
    assert [event.typed for event in t.events if event.kind is Kind.MISHAP] == [LEAP.miss]
    assert (held(pip), t.rolls) == ({"frozen": 2}, [])
    with refused(t, "Frozen"):
        play(t, LEAP._replace(needs_move=True), pip)


def test_12_1_the_spotlight_goes_to_whoever_has_waited_longest(t, pip, fen):
    begin(t, QUAY)
    assert spotlight.on(t) is pip
    rolls.ask(t, [pip, fen], "keen", 12)
    assert spotlight.on(t) is pip, "A roll for everyone is nobody's moment."
    for moment, then in (
        (lambda: rolls.ask(t, [pip], "keen", 12), fen),
        (lambda: cues.answer(t, BOAT, NAME, fen, ""), pip),
        (lambda: ideas.have(t, pip, "action"), fen),
    ):
        moment()
        assert spotlight.on(t) is then


def test_12_1_ties_go_round_and_an_encounter_begins_in_the_spotlight(t, pip, fen, fox):
    begin(t, QUAY)
    begin(t, FIGHT, fox)
    assert t.current == fen.key and t.present[-1].name == "Fox"
    begin(t, HOME)
    assert spotlight.on(t) is pip


def test_12_2_whoever_tags_along_has_no_turns_or_rolls_and_does_not_count(t, pip, fen, fox):
    companions.give_to(t, fox, pip)
    turns.start(t, t.present)
    tagging.tag_along(t, pip)
    for _ in range(3):
        assert t.current == fen.key
        turns.next_turn(t)
    with refused(t, "tagging along"):
        rolls.ask(t, [pip], "keen", 12)
    with refused(t, "last hero who is playing"):
        tagging.tag_along(t, fen)
    begin(t, CHASE)
    assert (t.steps, spotlight.queue(t)) == (2, [fen])
    play(t, Cue("wind", "hazard", power="whirlwind"))
    play(t, Cue("cake", "treasure", power="honey_cake"))
    assert [roll.who for roll in t.rolls] == [fen.key] and pip.holdings[-1].kind == "honey_cake"
    tagging.come_back(t, pip)
    assert fox.takes_turns


@pytest.mark.parametrize("go", [cast.leave, cast.remove_hero])
def test_12_2_the_others_come_back_if_the_last_player_goes(t, pip, fen, go):
    turns.start(t, [fen, pip, t.creatures[0]])
    tagging.tag_along(t, pip)
    go(t, fen)
    assert (t.playing, t.current) == ([pip], pip.key)


@pytest.mark.parametrize(("typed", "read"), [("Pickle", "Hello, “Pickle”!"), ("", "The boat.")])
def test_12_3_an_answer_comes_back_and_the_words_do_without_one(t, pip, typed, read):
    begin(t, QUAY)
    cues.answer(t, BOAT, NAME, pip, "A first try")
    cues.answer(t, BOAT, NAME, pip, typed)
    begin(t, HOME)
    play(t, LAST)
    assert shown(t) == read


def test_12_3_a_childs_words_are_never_taken_for_a_place(t):
    assert stored.read_aloud("{answer}", (("answer", "{hero}"), ("hero", "Pip"))) == "“{hero}”"


def test_12_3_the_children_may_change_their_pick_and_a_replay_starts_with_none(t):
    begin(t, QUAY)
    play(t, LEFT)
    play(t, RIGHT)
    assert [one.of for one in t.memories] == ["right"]
    assert not beats.applies(t, DONE._replace(only_if="left"))
    begin(t, CHASE)
    begin(t, QUAY)
    assert t.memories == []


@pytest.mark.parametrize("outcome", ["kindness", "blows"])
def test_12_3_an_encounter_is_remembered_by_how_its_last_foe_went(t, pip, fox, outcome):
    begin(t, FIGHT, fox, replace(fox, name="Imp"))
    first, last = t.creatures
    winning.win_over(t, first)
    if outcome == "kindness":
        befriending.fill_heart(t, last, pip)
    health.damage(t, last, 9)
    assert [one.of for one in t.memories] == [f"fight:{outcome}"]


def test_12_4_the_ending_is_a_long_rest_from_anywhere_and_leaves_no_scene(t, pip, fox):
    with refused(t, "No tale"):
        tales.end(t, None)
    begin(t, QUAY)
    play(t, LEFT)
    begin(t, FIGHT, fox)
    specks.give_speck(t, pip)
    health.damage(t, pip, 99)
    tales.end(t, BOAT)
    assert (t.scene, t.heading, t.quest, t.in_encounter, t.memories) == ("", "", "", False, [])
    assert (pip.hp, pip.specks, t.rolls, t.ended) == (pip.max_hp, 0, [], ["boat"])


def test_12_5_another_tale_puts_this_one_aside_with_what_it_remembers(t):
    begin(t, QUAY)
    play(t, LEFT)
    begin(t, CHASE)
    begin(t, KITE.scenes[0], tale=KITE)
    tales.end(t, KITE)
    assert tales.reached(t, BOAT) == CHASE
    begin(t, CHASE)
    assert remembering.recall(t, "left") and (t.aside, t.quest) == ([], "Sail!")


def test_starting_a_tale_deals_styles_to_heroes_who_have_only_a_name():
    heroes = [Character(f"h{n}", f"Hero {n}", True, 10, 10) for n in range(9)]
    heroes[0].style, heroes[1].keen, heroes[2].max_hp = "wild", 1, 12
    t = Table(heroes)
    begin(t, QUAY, tale=BOAT._replace(is_loose=True))
    assert [one.style for one in heroes[1:]] == [""] * 8
    begin(t, QUAY)
    assert [one.style for one in heroes[1:3]] == ["", ""]
    assert len({one.style for one in (heroes[0], *heroes[3:8])}) == 6
    assert all(one.holdings and one.stat(one.best_stat) > 1 for one in heroes[3:])


def test_a_cue_does_its_deed_once_however_often_it_is_read(t, pip, fox):
    begin(t, FIGHT, replace(fox, hidden=True, hearts_needed=5))
    (creature,) = t.creatures
    play(t, Cue("out", "words", words="Out it crept.", does="reveal"))
    song, hope = NAME._replace(does="heart"), Cue("hope", "words", words="Cheer up.", does="hope")
    for words in ("La", "La la"):
        cues.answer(t, BOAT, song, pip, words)
        play(t, hope)
    assert (creature.hidden, creature.hearts, pip.hope) == (False, 1, 2)


def test_the_next_beat_never_leads_back_and_a_choice_is_one_beat(t):
    begin(t, QUAY)
    assert beats.next_cue(t, QUAY) == NAME
    play(t, RIGHT)
    assert beats.next_cue(t, QUAY) is None
    assert beats.ways_on(t, BOAT, QUAY) == [(CHASE, None)] and beats.ways_on(t, BOAT, HOME) == []


def test_time_for_bed_stays_within_the_night_and_reads_the_way_there(t):
    two_nights = BOAT._replace(scenes=(QUAY, CHASE, FIGHT._replace(chapter="Two"), HOME))
    assert beats.bedtime(t, two_nights, QUAY) == CHASE
    assert beats.bedtime(t, two_nights, CHASE) is None and beats.bedtime(t, BOAT, QUAY) == HOME
    begin(t, HOME, at_bedtime=True)
    assert shown(t) == "Much later…\n\nHome."


def test_one_companion_stands_for_one_of_three_ducklings(t, fox):
    ducklings = [replace(fox, name="Duckling", friend=True)] * 3
    begin(t, QUAY, *ducklings)
    companions.keep(t, t.creatures[0])
    begin(t, QUAY, *ducklings)
    assert len({one.name for one in t.creatures}) == 3


def test_13_5_a_replay_earns_no_second_keepsake_and_keepsakes_take_no_room(t, pip):
    begin(t, QUAY)
    for _ in range(2):
        play(t, Cue("sock", "treasure", power="keepsake-sock"))
    assert [one.count for one in pip.holdings if one.power.is_keepsake] == [1]
    before = holdings.room(pip)
    play(t, Cue("kite", "treasure", power="keepsake-kite"))
    assert holdings.room(pip) == before


def test_a_great_idea_takes_the_action_but_leaves_it_for_a_roll_with_advantage(t, pip, fen, fox):
    turns.start(t, t.present)
    ideas.reward(t, pip, "advantage")
    assert (pip.edge, pip.spent_action) == ("advantage", False)
    ideas.reward(t, pip, "heart", fox)
    assert (fox.hearts, pip.spent_action) == (1, True)
    with refused(t, "no chase"):
        ideas.reward(t, fen, "step")
    scenes.end_scene(t)
    challenges.start(t, 3)
    ideas.have(t, fen, "action")
    ideas.reward(t, fen, "step")
    assert (t.filled, t.questions) == (1, [])
    rolls.ask(t, [fen], "keen", 12, for_track=True)
    answer(t, fen, YES)
    assert t.filled == 2
