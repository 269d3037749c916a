"""One browser keeps one set of cookies for a computer, whatever games it runs."""

import shutil

from tests.harness.remote import Narrator
from tests.harness.server import Home

from .household import enter, is_in, set_password, signs_in


def test_two_games_on_one_computer_leave_each_others_narrator_alone(demo_server, tmp_path):
    first = enter(demo_server)
    in_an_open_form = first.cookies["csrftoken"]
    with Home(tmp_path / "other", "--demo") as other:
        second = Narrator(other.origin)
        second.cookies = first.cookies
        second.enter(other.link("Narrator"))
        assert is_in(first, first.party) and is_in(second, second.party)
        first.request("/password/", {}, **{"X-CSRFToken": in_an_open_form})
        assert first.status == 200
        second.request("/sign-out/", {})
        assert not is_in(second, second.party) and is_in(first, first.party)


def test_a_sign_in_outlasts_the_upgrade_from_one_shared_cookie_and_a_move(demo_server, tmp_path):
    narrator = enter(demo_server)
    set_password(narrator, "new newts nap")
    (name,) = [name for name in narrator.cookies if name.startswith("sessionid")]
    narrator.cookies["sessionid"] = narrator.cookies.pop(name)  # as release 2.0.0 named it
    assert is_in(narrator, narrator.party)
    narrator.cookies["sessionid"] = "anothergames"
    assert is_in(narrator, narrator.party)

    demo_server.stop()
    moved = Home(tmp_path / "moved")
    shutil.move(demo_server.data, moved.data)
    with moved:
        narrator.origin = moved.origin
        assert is_in(narrator, narrator.party) and signs_in(moved, "new newts nap")
        narrator.request("/sign-out/", {})
        assert not is_in(narrator, narrator.party)
