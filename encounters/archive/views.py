"""The pages that export and import a party."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.files.uploadedfile import UploadedFile
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from encounters.access.guards import NarratorRequest, party_page
from encounters.access.receipts import answer_to_a_resend, counting_once
from encounters.parties.views import no_room_for_a_party
from encounters.storybook import contents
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
    try:
        content = exporting.export(party.pk)
    except Party.DoesNotExist as gone:
        raise Http404 from gone
    return attachment(
        request, party, content, party.name, "talesandtails", settings.MAX_IMPORT_BYTES
    )


def _require_room(request: NarratorRequest) -> None:
    if no_room := no_room_for_a_party(request):
        raise reading.UnreadableError(no_room)


@counting_once
def _welcome(request: NarratorRequest, party: Party, opened: reading.Opened) -> HttpResponse:
    _require_room(request)
    for sentence in importing.welcome(party, opened):
        messages.info(request, sentence)
    return redirect(party)


def _import(request: NarratorRequest) -> HttpResponse:
    if answer := answer_to_a_resend(request):
        return answer
    _require_room(request)
    with importing.arriving(request.user, reading.read(uploaded(request))) as (party, opened):
        answer = _welcome(request, party, opened)
    if not party.is_arriving:
        contents.nights(party.pk)  # so that its storybook opens quickly the first time
    return answer


@login_required  # and no transaction around it, which would hold up every tap
def import_party(request: NarratorRequest) -> HttpResponse:
    problem = ""
    if request.method == "POST":
        try:
            return _import(request)
        except reading.UnreadableError as error:
            problem = str(error)
    most = settings.MAX_IMPORT_BYTES
    context = {"problem": problem, "most": most, "megabytes": most >> 20}
    return render(request, "archive/import.html", context, status=422 if problem else 200)
