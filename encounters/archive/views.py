"""The pages that export and import a party."""

from django.conf import settings
from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from encounters.access.guards import NarratorRequest, narrator_page, party_page
from encounters.parties.views import no_room_for_a_party
from heroes.models import Party

from . import exporting, importing, reading


def attachment(
    request: NarratorRequest, party: Party, content: bytes, name: str, kind: str, most: int
) -> HttpResponse:
    """A file of more than `most` bytes could not be imported, so a page says that first."""
    if len(content) > most and "anyway" not in request.GET:
        sizes = {"size": -(-len(content) >> 20), "most": most >> 20}
        return render(request, "archive/too_large.html", {"party": party, **sizes})
    file = f"{slugify(name, allow_unicode=True) or 'story'}.{kind}.json"
    headers = {"Content-Disposition": content_disposition_header(True, file)}
    return HttpResponse(content, "application/json", headers=headers)


def uploaded(request: NarratorRequest) -> UploadedFile:
    file = request.FILES.get("file")
    if not isinstance(file, UploadedFile):
        raise reading.UnreadableError(_("Choose the file that Export or Share saved."))
    return file


@party_page
def export(request: NarratorRequest, party: Party) -> HttpResponse:
    content = exporting.export(party.pk)
    return attachment(
        request, party, content, party.name, "talesandtails", settings.MAX_IMPORT_BYTES
    )


def _import(request: NarratorRequest) -> Party:
    if no_room := no_room_for_a_party(request):
        raise reading.UnreadableError(no_room)
    party, library_news = importing.import_party(request.user, reading.read(uploaded(request)))
    for sentence in library_news:
        messages.info(request, sentence)
    return party


@narrator_page
def import_party(request: NarratorRequest) -> HttpResponse:
    problem = ""
    if request.method == "POST":
        try:
            return redirect(_import(request))
        except reading.UnreadableError as error:
            problem = str(error)
    most = settings.MAX_IMPORT_BYTES
    context = {"problem": problem, "most": most, "megabytes": most >> 20}
    return render(request, "archive/import.html", context, status=422 if problem else 200)
