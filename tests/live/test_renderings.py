"""What is rendered again for a move, and what is kept."""

from unittest import mock

from encounters.live import renderings
from talesandtails.web import markup
from tests.harness.evening import Evening


def rendered_for(evening, do, **fields):
    with mock.patch.object(markup, "render", wraps=markup.render) as render:
        assert evening.post(do, **fields).status_code == 200
    return {call.args[0].removeprefix("screens/narrator/") for call in render.call_args_list}


def test_crowded_tables_beside_it_cost_a_party_none_of_its_renderings(evening):
    evening.page()
    for _ in range(4):
        crowd = Evening(Pip={})
        crowd.do("new_creature", called="Imp", hp=9, copies=50)
        crowd.page()
    assert rendered_for(evening, "eyes_up", on=1) == {"turn.html", "screens/frames/message.html"}


def test_a_move_renders_only_the_panels_of_every_turn(evening):
    evening.page()
    rendered = rendered_for(evening, "leave", who="Wolf")
    assert "damage.html" in rendered and not rendered & {"give.html", "more.html", "rest.html"}


def test_a_long_evening_keeps_no_more_than_a_short_one(evening):
    kept, sizes = renderings.of(evening.game.gallery, "en"), []
    for _ in range(3):
        for move in ("damage", "heal") * renderings.KEPT_FOR_VERSIONS:
            evening.post(move, who="Mira", amount=1)
        sizes.append(len(kept.newer) + len(kept.older))
    assert 0 < sizes[2] <= sizes[1]
