import logging
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.db import DatabaseError, InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse

from . import counters, damage, errors

logger = logging.getLogger(__name__)
Handler = Callable[[HttpRequest], HttpResponse]

# Older Safari does not count a socket as 'self'.
POLICY = (
    "default-src 'self'; connect-src 'self' {socket}; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
HEALTH_PATH = "/healthz"


def unhealthy() -> HttpResponse:
    return JsonResponse({"status": "down", "database": False}, status=503)


def health(get_response: Handler) -> Handler:
    """Answer /healthz before the host and https checks, which a load balancer would not pass."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path != HEALTH_PATH:
            return get_response(request)
        try:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1")
        except (DatabaseError, InterfaceError):
            return unhealthy()
        # Play goes on without Redis, so the process stays in service.
        return JsonResponse({"status": "ok" if counters.is_shared() else "degraded"})

    return middleware


def secure_cookies(get_response: Handler) -> Handler:
    """By request and not by setting, since one home can be reached both with TLS and without."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        for cookie in response.cookies.values() if request.is_secure() else ():
            cookie["secure"] = True
        return response

    return middleware


class Safeguards:
    """The Content-Security-Policy, no stored pages, and words for a failing disk or database."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        socket = f"{'wss' if request.is_secure() else 'ws'}://{request.get_host()}"
        if request.method == "POST" and (command := damage.watch.command):
            # No backup could hold this move, so the restore would take it away.
            response = errors.damaged(command)
        else:
            response = self.get_response(request)
        response["Content-Security-Policy"] = POLICY.format(socket=socket)
        response.setdefault("Cache-Control", "no-store")
        return response

    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        """A large upload goes to a temporary file, in the first middleware that reads the form."""
        try:
            if request.content_type == "multipart/form-data":
                request.FILES  # noqa: B018
        except OSError:
            return errors.disk_full()
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, RequestDataTooBig):
            return errors.too_large(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        if isinstance(error, DatabaseError) and (command := damage.watch.look()):
            return errors.damaged(command)
        if not isinstance(error, OperationalError):
            return None
        logger.error("The database refused a request: %s", error)
        no_room = any(word in str(error).lower() for word in ("disk", "space", "readonly"))
        return errors.disk_full() if no_room else errors.database_away()
