"""Which thread answers a request."""

import asyncio
import threading

from asgiref.testing import ApplicationCommunicator
from django.http import HttpResponse
from django.urls import reverse

from talesandtails.web.handler import PooledHandler

KEY = "0123456789"


class NamingItsThread(PooledHandler):
    def respond(self, scope, body):
        return HttpResponse(threading.current_thread().name)


async def answered_by(handler, path):
    request = ApplicationCommunicator(handler, {"type": "http", "method": "POST", "path": path})
    await request.send_input({"type": "http.request"})
    await request.receive_output(30)
    return (await request.receive_output(30))["body"]


def test_pictures_are_read_one_at_a_time_and_on_no_taps_thread():
    pictures = [reverse("photo", args=[KEY]), reverse("pad", args=[KEY])]
    pictures.append(reverse("mend", args=[KEY, KEY]))

    async def all_at_once():
        handler = NamingItsThread(threads=4)
        paths = [f"/party/{KEY}/tap/", *pictures * 3]
        return await asyncio.gather(*(answered_by(handler, path) for path in paths))

    tap, *others = asyncio.run(all_at_once())
    assert len(set(others)) == 1 and tap not in others
