"""Reading aloud, with stand-ins for the voices that devices list."""

import json

from playwright.sync_api import expect

from tests.harness.family import button, card, pause, roll

SPEECH = """
    window.voices = %s;
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => voices,
        cancel() { this.speaking = false; },
        speak(one) { this.speaking = true; spoken.push([one.voice.name, one.text]); },
    } });
"""


def voice(name, lang, uri=None, default=False, local=True):
    uri = uri or name
    return {"name": name, "lang": lang, "voiceURI": uri, "default": default, "localService": local}


def apple(name, lang, uri):
    return voice(name, lang, f"com.apple.{uri}", default=True)


CLOUD, LOCAL = voice("cloud", "en-GB", default=True, local=False), voice("local", "en-US")
NOVELTIES = [
    apple("Albert", "en-US", "speech.synthesis.voice.Albert"),
    apple("Bad News", "en-US", "speech.synthesis.voice.BadNews"),
    apple("Bulles", "en-US", "speech.synthesis.voice.Bubbles"),
    apple("Grandpa", "en-GB", "eloquence.en-GB.Grandpa"),
    voice("Eddy (English (United Kingdom))", "en-GB"),
    voice("English (America)+Croak", "en-US"),
]
ANNA = apple("Anna", "de-DE", "voice.compact.de-DE.Anna")
SAFARI = [
    *NOVELTIES,
    ANNA,
    apple("Daniel", "en-GB", "voice.compact.en-GB.Daniel"),
    apple("Karen", "en-AU", "voice.compact.en-AU.Karen"),
    apple("Samantha", "en-US", "speech.synthesis.voice.samantha"),
]
ANDROID = [voice("American", "en_US", default=True), voice("Indian", "en_IN")]
WINDOWS = [voice("David", "en-US"), voice("Zira", "en-US", default=True)]


def tablet(family, voices, name="Mira"):
    page = family.device()
    page.add_init_script(SPEECH % json.dumps(voices))
    return family.child(name, page=page)


def test_reading_aloud_uses_only_a_local_voice(family):
    family.remote.tap("damage", who="Mira", amount=9)
    mira = tablet(family, [CLOUD, LOCAL])
    button(mira, "Read it to me").click()
    mira.wait_for_function("() => spoken.length")
    ((name, words),) = mira.evaluate("spoken")
    assert name == "local" and "Mira" in words and "Roll the little die!" in words


def test_the_voice_is_plain_and_has_the_devices_accent(family):
    mira = tablet(family, SAFARI)
    cases = [
        (SAFARI, ["en-US"], "Samantha"),
        (SAFARI, ["en-GB", "en-US"], "Daniel"),
        (SAFARI, ["de-DE", "en-au"], "Karen"),
        (SAFARI, ["de-DE"], "Daniel"),
        (ANDROID, ["en-IN", "en"], "Indian"),
        (WINDOWS, ["en-US"], "Zira"),
    ]
    for count, (voices, languages, _) in enumerate(cases, 1):
        mira.evaluate(
            """([listed, value]) => {
                voices = listed;
                Object.defineProperty(navigator, "languages", { value, configurable: true });
                speechSynthesis.cancel();
            }""",
            [voices, languages],
        )
        pause()
        button(mira, "Read it to me").click()
        mira.wait_for_function("(count) => spoken.length == count", arg=count)
    assert [name for name, _ in mira.evaluate("spoken")] == [name for *_, name in cases]


def test_there_is_no_speaker_until_there_is_a_fit_voice(family):
    mira = tablet(family, [CLOUD, ANNA, *NOVELTIES])
    expect(card(mira, "Mira")).to_be_visible()
    expect(button(mira, "Read it to me")).to_have_count(0)
    mira.evaluate("(late) => voices.push(late)", LOCAL)
    family.remote.tap("next_turn")
    expect(button(mira, "Read it to me")).to_be_visible()


def test_eyes_up_stops_the_reading(family):
    mira = tablet(family, [LOCAL])
    button(mira, "Read it to me").click()
    mira.wait_for_function("() => speechSynthesis.speaking")
    family.remote.tap("eyes_up", on=1)
    expect(mira.get_by_text("Eyes up!")).to_be_visible()
    assert not mira.evaluate("speechSynthesis.speaking")


# As in WebKit: `speak` does nothing until it is called during a tap, and is `speaking` at once.
IPAD = """
    window.GestureEvent = class {};
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => [%s],
        cancel() { this.speaking = false; },
        speak({ text }) {
            this.allowed ||= window.event?.type == "click";
            if (!this.allowed) return;
            this.speaking = true;
            if (text) spoken.push(text);
            setTimeout(() => this.cancel(), 200);
        },
    } });
"""


def ipad(family, name):
    page = family.device()
    page.add_init_script(IPAD % json.dumps(LOCAL))
    return family.child(name, page=page)


def test_an_ipads_first_tap_on_the_speaker_speaks(family):
    mira = ipad(family, "Mira")
    button(mira, "Read it to me").click()
    mira.wait_for_function("() => spoken[0]?.includes('Mira')")


def test_a_tablet_that_cannot_speak_yet_asks_for_a_tap_and_claims_nothing(family):
    family.remote.in_pictures("Mira")
    mira, claims = ipad(family, "Mira"), []
    mira.on("request", lambda request: "/floor/" in request.url and claims.append(request))
    picture = button(mira, "Read it to me").locator(".icon")
    expect(picture).to_have_css("animation-name", "wiggle")
    family.remote.tap("ask", who="Mira", stat="keen", dc=12)
    expect(roll(mira)).to_be_visible()
    assert claims == []
    mira.get_by_role("heading", level=1).click()
    mira.wait_for_function("() => spoken[0]?.includes('Roll the big die')")
    expect(picture).to_have_css("animation-name", "none")


def test_after_a_reload_any_tablet_asks_for_a_tap(family):
    family.remote.in_pictures("Mira")
    mira = tablet(family, [LOCAL])
    picture = button(mira, "Read it to me").locator(".icon")
    expect(picture).to_have_css("animation-name", "none")
    mira.reload()
    expect(picture).to_have_css("animation-name", "wiggle")
