"""A photo's way to the TV, and what the largest photos cost the home server."""

import asyncio
import re
import time
from io import BytesIO

import aiohttp
from PIL import Image, ImageChops

from encounters import limits
from encounters.drawings import photos
from tests.harness import paper, sockets
from tests.harness.remote import Remote
from tests.harness.server import Home

from .figures import median, megabytes, row
from .largest_import import peak_megabytes
from .on_server import seat_family

TWELVE_MEGAPIXELS, FIFTY_MEGAPIXELS = (4032, 3024), (8160, 6144)
SLOWEST_TAP = 100  # ms


def photo(size, seed=0):
    """A drawing on a table, with a camera's noise in every pixel."""
    sheet = paper.shaded(paper.on_table(paper.page(paper.monster()), paper.wood(), angle=seed))
    noise = Image.effect_noise(size, 3).point(lambda level: level + 100).convert("RGB")
    return ImageChops.multiply(sheet.resize(size, Image.Resampling.BILINEAR), noise)


def heic(picture):
    """In tiles, as a phone writes it."""
    return paper.saved(
        picture, "HEIF", tile_size=512, quality=45, enc_params={"preset": "ultrafast"}
    )


def library_takes(content):
    start = time.perf_counter()
    with Image.open(BytesIO(content)) as whole:
        whole.load()
        whole.thumbnail((1280, 1280))
    return (time.perf_counter() - start) * 1000


async def send(table, content):
    """Returns the picture that it has become."""
    form = aiohttp.FormData()
    form.add_field("photo", BytesIO(content), filename="photo")
    headers = {"Cookie": table.narrator.cookie, "X-CSRFToken": table.csrf}
    url = f"{table.narrator.origin}{table.party}drawings/photo/?kind=creature&field=picture"
    async with table.session.post(url, data=form, headers=headers) as response:
        answer = await response.text()
        assert response.status == 200, answer
    return re.search(r'value="(\w+~\w+)"', answer)[1]


async def to_the_tv(table, tv, content):
    """Milliseconds from sending it until the TV has fetched it, with the tap that brings it on."""
    async with sockets.connect(table.session, tv, table.party, "table") as socket:
        await socket.receive_str()
        start = time.perf_counter()
        picture = await send(table, content)
        key = picture.partition("~")[2]
        await asyncio.to_thread(table.narrator.tap, "new_creature", called=key, picture=picture)
        address = None
        while not address:
            address = re.search(rf"/[\w/]+/{key}/\w+\.webp", await socket.receive_str(timeout=10))
        async with table.session.get(tv.origin + address[0], headers={"Cookie": tv.cookie}) as got:
            assert (await got.read()).startswith(b"RIFF")
        return (time.perf_counter() - start) * 1000


async def speed(server, count):
    async with sockets.client() as session:
        table = await seat_family(session, server, "Party", 5)
        tv = Remote(server.origin)
        tv.request(f"/join/?code={table.narrator.codes()[1]}")
        for first, (kind, encode) in enumerate(
            {"JPEG": lambda picture: paper.saved(picture, quality=92), "HEIC": heic}.items()
        ):
            contents = [encode(photo(TWELVE_MEGAPIXELS, first * count + n)) for n in range(count)]
            ours = median([await to_the_tv(table, tv, content) for content in contents])
            theirs = median(map(library_takes, contents))
            row(
                f"A 12-megapixel {kind} to the TV, against decoding it whole and shrinking it",
                f"{ours:.0f} ms against {theirs:.0f} ms, {ours / theirs:.1f}x",
                "3x, or 1 s",
                ours <= max(3 * theirs, 1000),
            )


async def taps_meanwhile(server, content):
    """Two of it are sent at once, as they must be worked one at a time."""
    async with sockets.client() as session:
        table = await seat_family(session, server, "Party", 5)
        for _ in range(8):
            await table.move()
        sending, taps = asyncio.gather(send(table, content), send(table, content)), []
        while not sending.done():
            taps.append(await table.move())
            await asyncio.sleep(0.05)
        await sending
    return taps


def largest():
    """What each is, its file, and the most memory that it may take."""
    fifty = photo(FIFTY_MEGAPIXELS)
    yield "50-megapixel JPEG", paper.saved(fifty, quality=98), 400
    yield "50-megapixel progressive JPEG", paper.saved(fifty, quality=98, progressive=True), 400
    yield "50-megapixel HEIC", heic(fifty), 800
    most = photos.MEGAPIXELS_PNG_WEBP
    smaller = fifty.resize((5000, most * 200))
    yield f"{most}-megapixel PNG", paper.saved(smaller, "PNG", compress_level=4), 800
    yield f"{most}-megapixel WebP", paper.saved(smaller, "WEBP", quality=95, method=0), 800


def run(folder, quick):
    with Home(folder / "speed") as server:
        asyncio.run(speed(server, 3 if quick else 5))
    for what, content, most in largest():
        assert len(content) <= limits.PHOTO_BYTES, (what, len(content))
        with Home(folder / what) as server:
            taps = asyncio.run(taps_meanwhile(server, content))
            peak, after = peak_megabytes(server), megabytes(server)
        result = f"{peak:.0f} MB at its peak, {after:.0f} MB afterwards"
        row(
            f"A {what} of {len(content) >> 20} MB, twice at once", result, f"{most} MB", peak < most
        )
        result = f"{median(taps):.0f} ms, and {max(taps):.0f} ms the slowest of {len(taps)}"
        row("A tap meanwhile", result, f"{SLOWEST_TAP} ms", max(taps) <= SLOWEST_TAP)
