"""A family's devices in WebKitGTK, which is Safari's engine, on a screen that nobody sees."""

import asyncio
import os
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy as SeleniumProxy
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from .family import HOST, LAPTOP, TABLET, TV
from .proxy import Proxy
from .remote import Narrator
from .server import clean_env, free_port, wait_for
from .webkit_screen import Screen

# Selenium Manager is what downloads drivers and reports use. `webdriver.Remote` never starts it,
# and these hold it back should that change.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


class Wifi(Proxy):
    """The browser's SOCKS5 proxy, on which `HOST` is the server and no other name exists.

    WebKit has no flag to map a name, and would treat 127.0.0.1 as secure, which home Wi-Fi is not.
    """

    async def _relay(self, reader, writer):
        try:
            _, methods = await reader.readexactly(2)
            await reader.readexactly(methods)
            writer.write(b"\5\0")  # no password
            wanted = b"\5\1\0\3%c%b" % (len(HOST), HOST.encode())  # connect, by name
            ours = (await reader.read(512))[:-2] == wanted
        except (OSError, asyncio.IncompleteReadError):
            ours = False
        if not ours:
            writer.transport.abort()
            return
        writer.write(b"\5\0\0\1" + bytes(6))  # connected
        await super()._relay(reader, writer)


def _installed(path):
    if not path:
        raise RuntimeError("--webkit needs Debian's webkit2gtk-driver, xvfb and libgl1-mesa-dri")
    return str(path)


@contextmanager
def _running(program, *arguments, log, **popen):
    """Whatever it has started ends with it, a browser that hangs included."""
    command = [_installed(shutil.which(program)), *arguments]
    with log.open("a") as output:
        popen = {"stdout": output, "stderr": output, **popen}
        with subprocess.Popen(command, **popen) as process:
            ours = psutil.Process(process.pid)
            try:
                yield process
            finally:
                everything = (*ours.children(recursive=True), ours) if ours.is_running() else ()
                for one in everything:
                    with suppress(psutil.NoSuchProcess):
                        one.terminate()


@contextmanager
def hidden_display(folder):
    """Yields the name of an X display. Xvfb picks a free one, and prints it once it is ready."""
    log = folder / "xvfb.log"
    flags = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "2048x1280x24"]
    with _running("Xvfb", *flags, log=log, stdout=subprocess.PIPE, text=True) as xvfb:
        number = xvfb.stdout.readline().strip()
        assert number, log.read_text()
        yield f":{number}"


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _desktop(display, folder):
    return clean_env(
        DISPLAY=display,
        GDK_BACKEND="x11",
        # Nothing of the desktop that the tests may be running on.
        DBUS_SESSION_BUS_ADDRESS="disabled:",
        NO_AT_BRIDGE="1",
        **{f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")},
        # With no graphics card, plain painting is the faster.
        WEBKIT_DISABLE_COMPOSITING_MODE="1",
    )


def printed(display, address, pdf):
    """The bytes of a page as WebKit prints it."""
    # In English, because the printer is found by its name.
    env = _desktop(display, pdf.parent) | {"LC_ALL": "C.UTF-8", "GTK_PRINT_BACKENDS": "file"}
    printer, log = Path(__file__).with_name("webkit_printer.py"), pdf.with_suffix(".log")
    with _running(sys.executable, "-I", printer, address, pdf, log=log, env=env) as process:
        assert process.wait(60) == 0, log.read_text()
    return pdf.read_bytes()


@contextmanager
def _browser(display, folder, wifi):
    """A driver serves one browser, so each device has its own."""
    port, log = free_port(), folder / "webkit.log"
    env = _desktop(display, folder)
    options = webdriver.WebKitGTKOptions()
    found = Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")
    options.binary_location = _installed(max(found, default=None))
    options.add_argument("--automation")
    options.add_argument(f"--proxy=socks5://127.0.0.1:{wifi.port}")
    address = f"http://127.0.0.1:{port}"
    direct = ClientConfig(address, proxy=SeleniumProxy({"proxyType": "direct"}), timeout=60)
    with _running("WebKitWebDriver", "--host=127.0.0.1", f"--port={port}", log=log, env=env):
        wait_for(lambda: _listening(port), what=f"WebKitWebDriver, whose log is {log}")
        with webdriver.Remote(RemoteConnection(client_config=direct), options=options) as driver:
            yield driver


class Family(ExitStack):
    """Devices go through `wifi`; `remote` goes straight to the server."""

    def __init__(self, display, server, folder):
        super().__init__()
        self.display, self.server, self.folder = display, server, folder
        self.origin = f"http://{HOST}:{server.port}"
        self.remote = Narrator(server.origin).enter(server.link("Narrator"))
        self.wifi = self.enter_context(Wifi(server.port))
        self.screens = []

    def device(self, size=TABLET):
        """WebKitGTK's window is never narrower than 447 px."""
        driver = self.enter_context(_browser(self.display, self.folder, self.wifi))
        self.screens.append(Screen(driver, self.origin))
        return self.screens[-1].resize(size)

    def narrator(self, size=LAPTOP):
        return self.device(size).go(self.server.link("Narrator").removeprefix(self.server.origin))

    def child(self, name, size=TABLET):
        screen = self.device(size).go(f"/join/?code={self.remote.codes()[0]}")
        screen.button(name).tap()
        screen.card(name).appears()
        return screen

    def table(self, size=TV):
        return self.device(size).go(f"/join/?code={self.remote.codes()[1]}")
