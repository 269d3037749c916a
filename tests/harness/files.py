"""Exporting, sharing and importing, through the pages."""

from django.core.files.uploadedfile import SimpleUploadedFile

from .evening import Evening
from .markup import parse


def upload(client, path, content, **fields):
    return client.post(path, {"file": SimpleUploadedFile("file.json", content), **fields})


def refusal(response):
    return parse(response.content).one(role="alert").text


def export(evening):
    return evening.client.get(f"{evening.url}export/").content


def share(evening, adventure):
    return evening.client.get(f"{evening.url}adventures/{adventure.pk}/share/?without=1").content


def import_party(host, content):
    """Into the library of `host`'s narrator."""
    response = upload(host.client, "/import/", content)
    assert response.status_code == 302, refusal(response)
    return Evening(host.narrator, host.narrator.parties.get(pk=response.url.split("/")[2]))


def import_adventure(evening, content, **fields):
    """Returns the words of the page that follows."""
    response = upload(evening.client, f"{evening.url}adventures/import/", content, **fields)
    assert response.status_code == 302, refusal(response)
    return parse(evening.client.get(response.url).content).text
