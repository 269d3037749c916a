"""A loopback relay that can cut, silence, delay or answer what passes, as bad Wi-Fi does."""

import asyncio
import threading
from contextlib import suppress
from dataclasses import dataclass


@dataclass(eq=False)
class Link:
    writers: tuple
    is_socket: bool = False
    silent: bool = False


class Proxy:
    def __init__(self, target_port):
        self.target, self.links, self.swallowing = target_port, set(), False
        self.received = bytearray()  # all that the server has sent
        self.delays = {}
        self.own_page, self.answered = None, []  # while it is down, and the requests that got it
        self.loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self.thread.start()
        listening = asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.server = asyncio.run_coroutine_threadsafe(listening, self.loop).result()
        self.port = self.server.sockets[0].getsockname()[1]

    async def _relay(self, reader, writer):
        try:
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self.target)
        except OSError:
            writer.transport.abort()
            return
        link = Link((writer, to_server), silent=self.swallowing)
        self.links.add(link)

        async def pump(source, sink):
            with suppress(OSError):
                while data := await source.read(65536):
                    if source is from_server:
                        link.is_socket |= data.startswith(b"HTTP/1.1 101")
                        self.received += data
                    elif self.own_page:
                        self.answered.append(data.partition(b" HTTP/")[0].decode(errors="replace"))
                        writer.write(self.own_page)
                        break
                    elif late := [s for path, s in self.delays.items() if data.startswith(path)]:
                        await asyncio.sleep(max(late))
                    if not link.silent and not sink.is_closing():
                        sink.write(data)
            if not link.silent:
                sink.close()

        await asyncio.gather(pump(reader, to_server), pump(from_server, writer))
        for end in link.writers:
            end.close()
        self.links.discard(link)

    def _abort(self, sockets_only=False, plain_only=False):
        for link in list(self.links):
            if not (plain_only if link.is_socket else sockets_only):
                for end in link.writers:
                    end.transport.abort()

    def cut(self, sockets_only=False):
        self.loop.call_soon_threadsafe(self._abort, sockets_only)

    def silence(self, sockets_only=False):
        """Drop traffic without a word. Unless `sockets_only`, new links too, until `mend`."""
        self.swallowing = not sockets_only
        for link in list(self.links):
            link.silent |= link.is_socket or not sockets_only

    def delay(self, path, seconds):
        """Hold back each request for an address that starts with `path`."""
        self.delays[f"GET {path}".encode()] = seconds

    def go_down(self, status):
        """Answer everything with a page of its own, as a tunnel that is down does, until `mend`."""
        body = "<div><title>Tunnel</title><p>The tunnel is down</p></div>"
        self.answered = []
        self.own_page = (
            f"HTTP/1.1 {status} Down\r\nLocation: /tunnel\r\nContent-Type: text/html\r\n"
            f"Connection: close\r\nContent-Length: {len(body)}\r\n\r\n{body}"
        ).encode()
        self.cut(sockets_only=True)

    def mend(self):
        """New connections work again. Silenced sockets stay silent, as after a tablet's sleep."""
        self.swallowing, self.own_page = False, None
        self.loop.call_soon_threadsafe(self._abort, False, True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        async def finish():
            self.server.close()
            self._abort()
            await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

        asyncio.run_coroutine_threadsafe(finish(), self.loop).result(10)
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()
