"""Static files, compressed and cached for good under an address that names their content."""

import gzip
import hashlib
import mimetypes
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.files.storage import FileSystemStorage
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from . import bundles

# Python's own table, because the Windows registry can call JavaScript text/plain.
TYPES = mimetypes.MimeTypes()


@dataclass(frozen=True)
class Asset:
    packed: bytes
    stamp: str


@cache
def _paths() -> dict[str, Path]:
    return {
        Path(getattr(storage, "prefix", None) or "", name).as_posix(): Path(storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list([])
    }


def _exists(name: str | None) -> bool:
    return name in bundles.BUNDLES or name in _paths()


@cache
def asset(name: str) -> Asset:
    if name in bundles.BUNDLES:
        content = bundles.join(_paths()[part] for part in bundles.BUNDLES[name])
    else:
        content = _paths()[name].read_bytes()
    return Asset(gzip.compress(content), hashlib.sha256(content).hexdigest()[:8])


class StampedStorage(FileSystemStorage):
    def url(self, name: str | None) -> str:
        stamp = f"?v={asset(name).stamp}" if _exists(name) else ""
        return f"{settings.STATIC_URL}{name}{stamp}"


@require_safe
def serve(request: HttpRequest, name: str) -> HttpResponse:
    if not _exists(name):
        raise Http404
    found = asset(name)
    lasting = request.GET.get("v") == found.stamp
    headers = {
        "Content-Type": TYPES.guess_type(name)[0] or "application/octet-stream",
        "Cache-Control": "max-age=31536000, immutable" if lasting else "max-age=3600",
        "Vary": "Accept-Encoding",
    }
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(found.packed, headers={**headers, "Content-Encoding": "gzip"})
    return HttpResponse(gzip.decompress(found.packed), headers=headers)


@cache
def release() -> str:
    """Changes with anything that could make an open page look different."""
    digest = hashlib.sha256()
    sources = [
        *(settings.ASSETS / "static").rglob("*.*"),
        *(settings.ASSETS / "templates").rglob("*.*"),
    ]
    for package in ("encounters", "heroes"):
        sources += (settings.PACKAGE.parent / package).rglob("*.py")
    sources += settings.PACKAGE.parent.glob("encounters/tales/*/*.json")
    for path in sorted(sources):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:8]
