"""The baseline: stock Django, Channels and daphne. One POST, one write, a line to each socket."""

import os

import django
from django.conf import settings

settings.configure(
    SECRET_KEY="bare",
    ALLOWED_HOSTS=["*"],
    ROOT_URLCONF=__name__,
    DATABASES={
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": os.environ["BARE_DATABASE"],
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    },
    CHANNEL_LAYERS={"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}},
)
django.setup()

import importlib.resources  # noqa: E402

from asgiref.sync import async_to_sync  # noqa: E402
from channels.generic.websocket import AsyncWebsocketConsumer  # noqa: E402
from channels.layers import get_channel_layer  # noqa: E402
from channels.routing import ProtocolTypeRouter  # noqa: E402
from django.core.asgi import get_asgi_application  # noqa: E402
from django.db import connection, models  # noqa: E402
from django.http import HttpResponse  # noqa: E402
from django.urls import path  # noqa: E402

SCRIPTS = importlib.resources.files("django_htmx") / "static/django_htmx"
SCRIPT = b"\n".join(
    (SCRIPTS / name).read_bytes() for name in ("htmx-2.min.js", "ext/hx-ws-2.min.js")
)
PAGE = """<!DOCTYPE html><link rel="icon" href="data:,"><script src="/htmx.js" defer></script>
<body hx-ext="ws" ws-connect="/socket">
<button hx-post="/tap" hx-swap="none">Tap</button><p id="line">0</p>"""


class Tap(models.Model):
    class Meta:
        app_label = "bare"

    def __str__(self):
        return f'<p id="line">{self.pk}</p>'


def tap(request):
    async_to_sync(get_channel_layer().group_send)(
        "all", {"type": "show", "html": str(Tap.objects.create())}
    )
    return HttpResponse(status=204)


class Screen(AsyncWebsocketConsumer):
    groups = ["all"]

    async def show(self, event):
        await self.send(event["html"])


# This connection stays open, which spares each request the cost of making the write-ahead log anew.
with connection.schema_editor() as editor:
    editor.create_model(Tap)

urlpatterns = [
    path("", lambda request: HttpResponse(PAGE)),
    path("htmx.js", lambda request: HttpResponse(SCRIPT, "text/javascript")),
    path("tap", tap),
]
application = ProtocolTypeRouter({"http": get_asgi_application(), "websocket": Screen.as_asgi()})
