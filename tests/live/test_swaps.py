"""A frame's swaps, as the test's own screen applies them."""

from hypothesis import given, settings
from hypothesis import strategies as st

from encounters.live import swaps
from tests.harness import sockets
from tests.harness.markup import parse

REGIONS = st.lists(
    st.tuples(st.sampled_from("abcdef"), st.sampled_from("12")), unique_by=lambda one: one[0]
).map(lambda parts: {"cards": {id: f'<p id="{id}">{text}</p>' for id, text in parts}})


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(REGIONS, REGIONS)
def test_swaps_turn_any_row_of_parts_into_any_other(old, new):
    screen = sockets.Screen()
    for style, region, part, content in swaps.between({}, old) + swaps.between(old, new):
        target = f"#{region} > #{part}" if part else f"#{region}"
        screen.swap(f"{style}:{target}", parse("".join(content)).children)
    wanted = parse("".join(new["cards"].values())).children
    assert [one.shape() for one in screen.regions["cards"]] == [one.shape() for one in wanted]


def test_frames_and_pages_keep_what_a_page_from_2_0_0_reads_to_notice_an_upgrade(evening):
    first = parse(evening.client.get(f"{evening.url}poll/").content).content[0]
    for element in (first, evening.page().one(id="game")):
        assert {"data-language", "data-release", "data-version"} <= element.attrs.keys()
