"""The narrator's tray: whose turn it is, and a line for all that waits. None holds up play."""

from collections.abc import Iterator

from encounters.art.portraits import Portrait, face
from encounters.play.store import Game
from encounters.rules.events import Kind
from encounters.rules.kindness import winning
from encounters.rules.story import challenges
from encounters.rules.table import Character, Question, Table
from encounters.rules.troubles import specks
from encounters.rules.who import eligibility
from encounters.screens import offers, prompts, shared
from encounters.screens.offers import Does, Offer
from encounters.screens.parts import Named, Part, names, panel, part, query
from encounters.screens.plays import Play

from . import card_panels, onward, script, shelf

MOST_TARGETS = 5  # that a creature's line offers by name
MOST_MOVES = 7  # that fit that line on a phone; the rest are under More
READ_OUT = (Kind.PLAYED, Kind.TRIUMPH, Kind.MISHAP)


def _is_between_beats(game: Game) -> bool:
    """In a tale, once the encounter is over."""
    return script.is_the_screen(game) and game.is_in_a_tale


def _question(game: Game, question: Question) -> Iterator[Part]:
    table = game.table
    name, who, by = f"question-{question.key}", table.get(question.who), table.find(question.by)
    facts = {"question": question.key, "who": Named(who.key, who.name)}
    if question.kind == "idea":
        yield part(name, "narrator/nudges/idea", can_reward=who in table.playing, **facts)
    elif question.kind == "fire":
        rule = table.rule_of(who.condition(question.condition))
        yield part(name, "narrator/nudges/fire", rule=rule, **facts)
    elif question.kind == "keep" and who.friend and _is_between_beats(game):
        yield part(name, "narrator/nudges/keep", face=face(who, table), **facts)
    elif question.kind == "hope" and by and not specks.why_not_give_hope(by):
        yield part(name, "narrator/nudges/hope", helper=Named(by.key, by.name), **facts)


def _yes_and(table: Table, idea: Question) -> Part:
    who = table.get(idea.who)
    return panel(
        f"idea-{idea.key}",
        "narrator/idea",
        question=idea.key,
        who=Named(who.key, who.name),
        stats=prompts.stat_choices(who),
        targets=names(one for one in table.present if not one.out),
        rules=table.rulebook.applicable,
        has_track=challenges.is_under_way(table),
    )


def _seats(game: Game) -> Iterator[Part]:
    for seat in game.seats:
        for key in seat.wants:
            newcomer, hero = seat.made(key), game.table.find(key)
            if who := newcomer or hero:
                yield part(
                    f"nudge-seat-{seat.id[:8]}-{key}",
                    "narrator/nudges/seat",
                    seat=seat.id,
                    hero=Named(key, who.name),
                    face=newcomer and Portrait(newcomer.picture, "natural"),
                    until_now=hero.name if hero else "",
                )


def _drawings(game: Game) -> Iterator[tuple[Part, Part]]:
    """A line and a closer look for each that waits, even once its hero has gone."""
    for drawing in reversed(game.drawings):
        if drawing.is_waiting:
            hero, name = game.table.find(drawing.hero), f"drawing-{drawing.key}"
            facts = {"drawing": drawing, "name": hero.name if hero else ""}
            yield (
                part(f"nudge-{name}", "narrator/nudges/drawing", **facts),
                panel(name, "narrator/sent_drawing", **facts),
            )


def _sent(game: Game) -> list[Part]:
    return [line for line, _ in _drawings(game)]


def sent_while_resting(game: Game) -> list[Part]:
    """These go before Last time…, which leaves a phone's tray no room for them."""
    return _sent(game) if game.paused else []


def _aimed_attacks(table: Table, play: Play) -> list[Offer]:
    """A creature's turn starts with its target."""
    usual = play.aim.usual if play.aim else ()
    if not 0 < len(usual) <= MOST_TARGETS:
        return [play.offer]
    return [
        play.offer._replace(fill=query(target=key), whom=name, face=face(table.get(key), table))
        for key, name, _ in usual
    ]


def _aids(game: Game, up: Character) -> list[Offer]:
    """A friend in trouble is a button, as on their own tablet."""
    friends = [one for one in game.table.present if eligibility.same_side(up, one)]
    return [
        offers.aid(aid, up, friend)._replace(face=face(friend, game.table))
        for friend in friends
        for aid in offers.aids(game, up, friend)
        if aid.kind != "help"
    ]


def has_its_turn_to_play(table: Table) -> bool:
    up = table.find(table.current)
    return bool(up and not (up.is_hero or up.player or up.spent_action or winning.has_won(table)))


def _turn(game: Game, up: Character) -> Part:
    table = game.table
    moves = [card_panels.mark(up, "hidden")] if up.hidden and not up.out else []
    moves += offers.escape(table, up) + offers.courage(table, up)
    possible = card_panels.possible_plays(game, up)
    for play in possible:
        if play.offer.does is not Does.USE:
            moves += [play.offer] if up.is_hero else _aimed_attacks(table, play)
    moves += _aids(game, up) if up.on_heroes_side else []
    moves += [play.offer for play in possible if play.offer.does is Does.USE]
    has_script = bool(game.under_way)
    return part(
        "nudge-turn",
        "narrator/nudges/turn",
        name=up.name,
        is_hero=up.is_hero,
        is_to_play=has_its_turn_to_play(table),
        manner=up.manner,
        sleep=eligibility.sleep(table, up),
        offers=tuple(moves[: MOST_MOVES - 1 - has_script]),
        has_script=has_script,
    )


def now(game: Game) -> list[Part]:
    """The line by the thumb, which is whatever the narrator is most likely to want."""
    table, has_won = game.table, winning.has_won(game.table)
    if table.deal:
        return [part("nudge-deal", "narrator/nudges/deal")]
    if script.is_the_screen(game):
        line = part("nudge-off-script", "narrator/nudges/off_script", bedtime=onward.bedtime(game))
        return [] if game.paused else [line]
    lurking = any(one.hidden and not (one.out or one.friend) for one in table.creatures)
    cheer = part(
        "nudge-hooray", "narrator/nudges/hooray", lurking=lurking, has_script=bool(game.under_way)
    )
    if table.in_encounter and (lurking or not has_won):
        return [*[cheer] * has_won, _turn(game, table.get(table.current))]
    if has_won:
        return [cheer]
    foes = any(not one.friend for one in table.creatures)
    spine, is_between = shelf.suggestion(game), shelf.is_between_tales(game)
    if table.heroes and not (foes or game.under_way) and (spine or is_between):
        shown = shared.on_stage(game)
        is_over = bool(shown and shown.kind == "end" and not game.paused)
        facts = {"is_between_tales": is_between, "is_over": is_over, "paused": game.paused}
        return [part("nudge-tale", "narrator/nudges/tale", spine=spine, **facts)]
    return [part("nudge-story", "narrator/nudges/story", heroes=bool(table.heroes), foes=foes)]


def _to_read_out(game: Game) -> Iterator[Part]:
    """Where the script is not the screen: its words, or what a creature has just done."""
    shown, newest = shared.on_stage(game), game.latest_events
    if game.paused or script.is_the_screen(game):
        return
    if any(event.kind in READ_OUT for event in newest):
        yield part("nudge-aloud", "narrator/nudges/aloud", moves=(newest,))
    elif shown and shown.kind in ("words", "end"):
        is_opening = any(event.kind is Kind.SCENE for event in newest)
        notes = game.under_way[1].notes if game.under_way and is_opening else ""
        yield part("nudge-aloud", "narrator/nudges/aloud", shown=shown, notes=notes)


def is_reading_out(game: Game) -> bool:
    return any(_to_read_out(game))


def _stage(game: Game) -> Iterator[Part]:
    table, shown = game.table, game.table.shown
    if table.steps:
        is_open = challenges.is_under_way(table)
        yield shared.track_of(table, "nudge-track", "narrator/nudges/track").with_facts(
            cost=game.under_way[1].cost if game.under_way and is_open else "",
            is_a_scrape=challenges.is_a_scrape(table),
        )
    if shown and shown.kind in ("riddle", "treasure"):
        yield part("nudge-shown", "narrator/nudges/shown", shown=shown)
    elif shown and shown.kind == "question" and not script.is_asking(game):
        answers = [
            script.Answer(query(do="answer", who=hero.key), hero.name, said, bool(said))
            for hero in table.playing
            for said in [game.answer_of(hero.key)]
        ]
        yield part("nudge-wonder", "narrator/nudges/wonder", shown=shown, answers=tuple(answers))


def asking(game: Game) -> list[Part]:
    """All else that waits, besides rolls. What changes least comes first."""
    table = game.table
    lines = [line for question in table.questions for line in _question(game, question)]
    sent = [] if game.paused else _sent(game)
    lines += [*_seats(game), *sent, *_stage(game)]
    if game.tip:
        lines.append(part("nudge-tip", "narrator/nudges/tip", tip=game.tip))
    if specks.all_overwhelmed(table):
        lines.append(part("nudge-overwhelmed", "narrator/nudges/overwhelmed"))
    return [*lines, *_to_read_out(game)]


def panels(game: Game) -> list[Part]:
    ideas = [_yes_and(game.table, one) for one in game.table.questions if one.kind == "idea"]
    return ideas + [closer for _, closer in _drawings(game)]


def what_follows(before: Table, game: Game) -> str:
    """The panel that a narrator's own move leads straight to: a hit's damage, or an idea."""
    after = game.table
    known = {one.key for things in (before.rolls, before.questions) for one in things}
    owed = [f"roll-{r.key}" for r in after.rolls if r.kind == "amount" and r.key not in known]
    ideas = [f"idea-{q.key}" for q in after.questions if q.kind == "idea" and q.key not in known]
    return next(iter(owed + ideas), "")
