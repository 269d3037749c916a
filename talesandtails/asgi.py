import django

from .settings import choose

choose()
django.setup(set_prefix=False)

from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from django.conf import settings  # noqa: E402

from encounters.live.consumers import routes  # noqa: E402

from .web.handler import PooledHandler  # noqa: E402
from .web.proxy import ProxyGate  # noqa: E402

application = ProtocolTypeRouter({"http": PooledHandler(threads=8), "websocket": URLRouter(routes)})
if not settings.HOSTED:
    application = ProxyGate(application, settings.PUBLIC_URL, settings.PROXIES)
