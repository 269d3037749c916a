from django.contrib.auth.views import LogoutView
from django.urls import include, path, register_converter
from django.urls.converters import IntConverter, StringConverter

from . import welcome
from .access import joining, newcomers, sign_in
from .adventures import quick_views
from .adventures import scene_views as scenes
from .adventures import views as adventures
from .archive import views as archive
from .drawings import pad, serving
from .drawings import views as drawings
from .library import invention_views as inventions
from .library import views as library
from .live import views as live
from .parties import views as parties
from .printouts import views as printouts
from .storybook import covers, retelling, sending
from .storybook import views as storybook


class KeyConverter(StringConverter):
    regex = "[0-9a-f]{10}"


class NumberConverter(IntConverter):
    regex = "[1-9][0-9]{0,14}"


register_converter(KeyConverter, "key")
register_converter(NumberConverter, "number")

party = [
    # A live screen's taps, polls and panels go to addresses beside its own.
    path("tap/", live.tap, {"role": "narrator"}, name="narrator-tap"),
    path("hero/tap/", live.tap, {"role": "hero"}, name="hero-tap"),
    path("", live.screen, {"role": "narrator"}, name="narrator"),
    path("hero/", live.screen, {"role": "hero"}, name="hero"),
    path("table/", live.screen, {"role": "tv"}, name="tv"),
    path("poll/", live.poll, {"role": "narrator"}, name="narrator-poll"),
    path("hero/poll/", live.poll, {"role": "hero"}, name="hero-poll"),
    path("table/poll/", live.poll, {"role": "tv"}, name="tv-poll"),
    path("panel/<slug:name>/", live.panel, {"role": "narrator"}, name="narrator-panel"),
    path("hero/panel/<slug:name>/", live.panel, {"role": "hero"}, name="hero-panel"),
    path("table/panel/<slug:name>/", live.panel, {"role": "tv"}, name="tv-panel"),
    path("hero/listening/", live.listening, name="listening"),
    path("hero/floor/", live.ask_for_the_floor, name="floor"),
    path("hero/pad/", pad.pad, name="pad"),
    path("hero/pad/<key:key>/", pad.news, name="pad-news"),
    path("join/", joining.join, name="join"),
    path("join/new/", newcomers.make_a_hero, name="make-a-hero"),
    path("settings/", parties.settings, name="settings"),
    path("heroes/new/", parties.hero, name="new-hero"),
    path("heroes/<key:key>/", parties.hero, name="edit-hero"),
    path("heroes/<key:key>/delete/", parties.delete, name="delete-hero"),
    path("delete/", parties.delete, name="delete-party"),
    path("export/", archive.export, name="export"),
    path("prepared/", adventures.adventures, name="adventures"),
    path("prepared/new/", scenes.scene, name="new-encounter"),
    path("prepared/<key:key>/", scenes.scene, name="scene"),
    path("prepared/<key:key>/cast/<key:member>/", scenes.member, name="cast-member"),
    path("adventures/new/", adventures.adventure, name="new-adventure"),
    path("adventures/quick/", quick_views.quick_tale, name="quick-tale"),
    path("adventures/import/", adventures.import_adventure, name="import-adventure"),
    path("adventures/<number:number>/", adventures.adventure, name="adventure"),
    path("adventures/<number:number>/share/", adventures.share, name="share"),
    path("adventures/<number:within>/new/", scenes.scene, name="new-scene"),
    path("storybook/", storybook.storybook, name="storybook"),
    path("storybook/<number:number>/", storybook.chapter, name="chapter"),
    path("storybook/<number:number>/edit/", retelling.edit, name="retell"),
    path("drawings/", drawings.drawings, name="our-drawings"),
    path("drawings/photo/", drawings.photo, name="photo"),
    path("drawings/<key:key>/", drawings.drawing, name="drawing"),
    path("drawings/<key:key>/mend/", drawings.mend, name="mend"),
    path("drawings/<key:key>/delete/", drawings.delete, name="delete-drawing"),
    path("drawings/<key:key>/sheet.webp", drawings.sheet, name="drawing-sheet"),
    path("drawings/<key:key>/<key:digest>.webp", serving.image, name="drawing-image"),
    path("storybook/cover/", covers.edit, name="book-cover"),
    path("storybook/send/", sending.send, name="send-book"),
    path("storybook/tales/<number:tale>/send/", sending.send, name="send-tale"),
    path("storybook/tales/<number:tale>/<number:part>/", storybook.tale, name="read-tale"),
    path("recap/", storybook.recap, name="recap"),
    path("sheets/", printouts.sheets, name="sheets"),
]

urlpatterns = [
    path("party/<key:party>/", include(party)),
    path("", joining.home, name="home"),
    path("join/", joining.code, name="code"),
    path("enter/", sign_in.enter, name="enter"),
    path("sign-in/", sign_in.SignIn.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("phone/", sign_in.phone, name="phone"),
    path("password/", sign_in.password, name="password"),
    path("drawings/", live.drawings, name="drawings"),
    path("manifest.webmanifest", joining.manifest, name="manifest"),
    path("welcome/", welcome.welcome, name="welcome"),
    path("parties/", parties.parties, name="parties"),
    path("import/", archive.import_party, name="import"),
    path("library/", library.library, name="library"),
    path("library/new/", library.creature, name="new-creature"),
    path("library/<number:number>/", library.creature, name="creature"),
    path("library/powers/", inventions.powers, name="powers"),
    path("library/powers/new/", inventions.power, name="new-power"),
    path("library/powers/<number:number>/", inventions.power, name="power"),
    path("library/powers/read/", inventions.read_back, {"kind": "power"}, name="read-power"),
    path("library/conditions/new/", inventions.condition, name="new-condition"),
    path("library/conditions/<number:number>/", inventions.condition, name="condition"),
    path(
        "library/conditions/read/",
        inventions.read_back,
        {"kind": "condition"},
        name="read-condition",
    ),
    path("rules/", printouts.rules, name="rules"),
    path("rules/cards/", printouts.condition_cards, name="cards"),
]
