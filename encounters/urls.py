from django.contrib.auth.views import LogoutView
from django.urls import include, path, register_converter
from django.urls.converters import IntConverter, StringConverter

from encounters.access import views as doors
from encounters.library import views as library
from encounters.live import views as live
from encounters.parties import views as parties
from encounters.storybook import views as reading


class KeyConverter(StringConverter):
    regex = "[0-9a-f]{10}"


class NumberConverter(IntConverter):
    regex = "[1-9][0-9]{0,14}"


register_converter(KeyConverter, "key")
register_converter(NumberConverter, "number")

party = [
    path("narrator/tap/", live.tap, {"role": "narrator"}, name="narrator-tap"),
    path("hero/tap/", live.tap, {"role": "hero"}, name="hero-tap"),
    path("", live.screen, {"role": "narrator"}, name="narrator"),
    path("hero/", live.screen, {"role": "hero"}, name="hero"),
    path("table/", live.screen, {"role": "table"}, name="table"),
    path("join/", doors.join, name="join"),
    path("settings/", parties.settings, name="settings"),
    path("heroes/new/", parties.hero, name="new-hero"),
    path("heroes/<key:key>/", parties.hero, name="edit-hero"),
    path("heroes/<key:key>/delete/", parties.delete, name="delete-hero"),
    path("delete/", parties.delete, name="delete-party"),
    path("export/", parties.export, name="export"),
    path("prepared/", library.prepared, name="prepared"),
    path("prepared/new/", library.plan, name="new-plan"),
    path("prepared/<number:number>/", library.plan, name="plan"),
    path("storybook/", reading.storybook, name="storybook"),
    path("storybook/<number:number>/", reading.storybook, name="chapter"),
    path("recap/", reading.recap, name="recap"),
    path("sheets/", reading.sheets, name="sheets"),
]

urlpatterns = [
    path("party/<key:party>/", include(party)),
    path("", doors.home, name="home"),
    path("join/", doors.code, name="code"),
    path("enter/", doors.enter, name="enter"),
    path("sign-in/", doors.SignIn.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("phone/", doors.phone, name="phone"),
    path("drawings/", reading.drawings, name="drawings"),
    path("manifest.webmanifest", doors.manifest, name="manifest"),
    path("welcome/", parties.welcome, name="welcome"),
    path("parties/", parties.parties, name="parties"),
    path("import/", parties.import_party, name="import"),
    path("library/", library.library, name="library"),
    path("library/new/", library.creature, name="new-creature"),
    path("library/<number:number>/", library.creature, name="creature"),
    path("rules/", reading.rules, name="rules"),
    path("rules/cards/", reading.condition_cards, name="cards"),
]
