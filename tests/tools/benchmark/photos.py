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


def photo(size, angle=0):
    """A drawing on a table, with a camera's noise in every pixel."""
    sheet = paper.shaded(paper.on_table(paper.page(paper.monster()), paper.wood(), angle=angle))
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


async def speed(server, kind, contents):
    async with sockets.client() as session:
        table = await seat_family(session, server, f"Party of {kind}", 5)
        tv = Remote(server.origin)
        tv.request(f"/join/?code={table.narrator.codes()[1]}")
        ours = median([await to_the_tv(table, tv, content) for content in contents])
        await table.close()
    theirs = median(map(library_takes, contents))
    row(
        f"A 12-megapixel {kind} to the TV, against decoding it whole and shrinking it",
        f"{ours:.0f} ms against {theirs:.0f} ms, {ours / theirs:.1f}x",
        "3x, or 1 s",
        ours <= max(3 * theirs, 1000),
    )


async def tap(table):
    await asyncio.sleep(0.05)
    return await table.move()


async def taps_meanwhile(server, content):
    """An idle tap, and the slowest while it is sent twice at once."""
    async with sockets.client() as session:
        table = await seat_family(session, server, "Party", 5)
        idle = median([await tap(table) for _ in range(20)])
        sending, taps = asyncio.gather(send(table, content), send(table, content)), []
        while not sending.done():
            taps.append(await tap(table))
        await sending
        await table.close()
    return idle, max(taps)


def largest():
    """What each is, its file, and the most memory that it may take."""
    fifty = photo(FIFTY_MEGAPIXELS)
    yield "50-megapixel JPEG", paper.saved(fifty, quality=98), 400
    yield "50-megapixel progressive JPEG", paper.saved(fifty, quality=98, progressive=True), 400
    in_full_colour = paper.saved(fifty, quality=95, progressive=True, subsampling="4:4:4")
    yield "50-megapixel progressive JPEG with full-resolution colour", in_full_colour, 400
    yield "50-megapixel HEIC", heic(fifty), 800
    most = photos.MEGAPIXELS_PNG_WEBP
    smaller = fifty.resize((5000, most * 200))
    yield f"{most}-megapixel PNG", paper.saved(smaller, "PNG", compress_level=4), 800
    yield f"{most}-megapixel WebP", paper.saved(smaller, "WEBP", quality=95, method=0), 800


def run(folder, quick):
    twelves = [photo(TWELVE_MEGAPIXELS, angle) for angle in range(3 if quick else 5)]
    with Home(folder / "speed") as server:
        asyncio.run(speed(server, "JPEG", [paper.saved(one, quality=92) for one in twelves]))
        asyncio.run(speed(server, "HEIC", [heic(one) for one in twelves]))
    for what, content, most in largest():
        assert len(content) <= limits.PHOTO_BYTES, (what, len(content))
        with Home(folder / what) as server:
            idle, slowest = asyncio.run(taps_meanwhile(server, content))
            peak, after = peak_megabytes(server), megabytes(server)
        result = f"{peak:.0f} MB at its peak, {after:.0f} MB afterwards"
        row(
            f"A {what} of {len(content) / 2**20:.1f} MB, twice at once",
            result,
            f"{most} MB",
            peak < most,
        )
        result = f"{slowest:.0f} ms against {idle:.1f} ms, {slowest / idle:.1f}x"
        row("The slowest tap meanwhile, against an idle one", result, "10x", slowest <= 10 * idle)
