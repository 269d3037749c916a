import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "talesandtails.settings")
django.setup(set_prefix=False)

from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from django.conf import settings  # noqa: E402

from encounters.consumers import routes  # noqa: E402

from .handler import PooledHandler  # noqa: E402

application = ProtocolTypeRouter(
    {"http": PooledHandler(threads=8 if settings.HOSTED else 4), "websocket": URLRouter(routes)}
)
