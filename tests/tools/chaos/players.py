"""A device in the chaos run: it keeps a screen, and taps again only if told that a tap was lost."""

import asyncio
import json
from contextlib import suppress

import aiohttp

from tests.harness import sockets
from tests.harness.markup import parse

HEROES = ("Mira", "Theo", "Rowan", "Starling")
# Only ever hit together, for 1, so their HP counts those moves and shows one that is half applied.
TALLIES = ("Tally 1", "Tally 2")
NETWORK = (aiohttp.ClientError, OSError, TimeoutError)
PATIENCE = 5  # seconds of silence before reconnecting
MOST_TRIES = 300
LOOKS_FOR_A_GIFT = 0.2  # of a child's moves
# What befalls a request besides the cuts and kills: nothing, its answer is dropped, or it is late.
MISHAPS = {"none": 16, "dropped answers": 3, "late requests": 1}


class GameStuckError(Exception):
    """The server no longer says what became of a tap."""


def taps_in(part):
    return [one.attrs["hx-post"].removeprefix("tap/?") for one in part.all("button", hx_post=True)]


class Player:
    def __init__(self, run, device, role, origin, hero=None):
        self.run, self.device, self.role, self.origin, self.hero = run, device, role, origin, hero
        self.screen = sockets.Screen()

    async def watch(self):
        while True:
            with suppress(*NETWORK):
                async with sockets.connect(
                    self.run.session, self.device, self.run.party, self.role, self.origin
                ) as socket:
                    while (
                        message := await socket.receive(PATIENCE)
                    ).type is aiohttp.WSMsgType.TEXT:
                        if not self.screen.apply(message.data):
                            break
            await asyncio.sleep(0.2)

    def shown(self, region, **attrs):
        return [
            found for part in self.screen.regions.get(region, ()) for found in part.all(**attrs)
        ]

    def cues(self):
        parts = (part for region in self.screen.regions.values() for part in region)
        return [tap for part in parts for tap in taps_in(part) if tap.startswith("do=cue&")]

    async def a_gift(self, rng):
        """Now and then a child looks whether one is waiting. Returns the tap that picks it."""
        if not self.hero or rng.random() > LOOKS_FOR_A_GIFT:
            return None
        url = f"{self.origin}{self.run.party}hero/panel/gift-{self.run.keys[self.hero]}/"
        headers = {"Cookie": self.device.cookie, **self.device.extra}
        with suppress(*NETWORK):
            async with self.run.session.get(
                url, headers=headers, timeout=aiohttp.ClientTimeout(PATIENCE)
            ) as response:
                return rng.choice(taps_in(parse(await response.text())) or [None])

    def my_turn(self):
        posts = [button.attrs["hx-post"] for button in self.shown("stage", hx_post=True)]
        return "".join(post.split("=")[-1] for post in posts if "do=end_turn" in post) or "none"

    def choose(self, rng):
        keys = self.run.keys
        hero, friend = (keys[name] for name in rng.sample(HEROES, 2))
        if self.hero:
            me = keys[self.hero]
            taps = [
                part.attrs["hx-post"].removeprefix("tap/?")
                for part in self.screen.regions.get("stage", ())
                if part.tag == "form"
            ]
            if taps:
                return f"{taps[0]}&die={rng.randint(1, 6)}"
            return rng.choice(
                [
                    f"do=spend_hope&who={me}",
                    f"do=idea&who={me}&part=quick",
                    f"do=end_turn&who={me}&turn={self.my_turn()}",
                    f"do={rng.choice(['encourage', 'help'])}&who={me}&target={friend}",
                    f"do=cure&condition=frozen&who={me}&target={friend}",
                    f"do=describe&who={me}&condition={self.run.honey[me]}&look=gooey",
                ]
            )
        turn = "".join(field.attrs["value"] for field in self.shown("bar", id="this-turn"))
        posts = [button.attrs["hx-post"] for button in self.shown("bar", hx_post=True)]
        rewinds = [post.removeprefix("tap/?") for post in posts if "entry=" in post]
        tally = f"do=damage&amount=1&who={keys[TALLIES[0]]}&who={keys[TALLIES[1]]}"
        story = [
            "do=owe_gifts",
            f"do=go_to&place={rng.choice([self.run.place, 'forest'])}",
            f"do=new_treasure&who={hero}&called=Spoon&picture={self.run.treasure}",
            *self.cues()[:1],
        ]
        return rng.choice(
            [
                *rng.choices(story, k=3),
                *[tally, f"do=next_turn&turn={turn}"] * 2,
                f"do=damage&who={hero}&amount={rng.randint(1, 12)}&speck={rng.choice(['', 1])}",
                f"do=heal&who={hero}&amount=5",
                f"do=give_hope&who={hero}",
                f"do=apply&who={hero}&condition=frozen",
                # Undo stops short of the moves that set the table up.
                *[tap for tap in rewinds if int(tap.split("=")[-1]) > self.run.first_version],
            ]
        )

    async def post(self, body):
        """The status and what the page was told, or None if no answer came."""
        headers = {
            "Cookie": self.device.cookie,
            "X-CSRFToken": self.device.cookies["csrftoken"],
            "Content-Type": "application/x-www-form-urlencoded",
            "Shown": self.screen.stamp,
            **self.device.extra,
        }
        url = f"{self.origin}{self.run.party}{'hero/' if self.hero else ''}tap/"
        try:
            async with self.run.session.post(
                url, data=body, headers=headers, timeout=aiohttp.ClientTimeout(30)
            ) as response:
                text = await response.text()
        except NETWORK:
            return None
        if response.status not in (200, 422):
            self.run.faults["server errors"] += 1
            return None
        return response.status, json.loads(response.headers["HX-Trigger"])["told"], text

    async def settle(self, key):
        """Whether a tap that had no answer counted."""
        for _ in range(MOST_TRIES):
            if answer := await self.post(f"do=settle&key={key}"):
                _, told, frame = answer
                self.screen.apply(frame)
                self.run.counts[f"settled as {told['earlier']}"] += 1
                return told["earlier"] == "counted"
            await asyncio.sleep(0.2)
        raise GameStuckError

    async def send(self, rng, body, key):
        """Returns "counted", "refused" or "lost", as the screen would say."""
        copies = rng.choices([1, 2, 3], [8, 1, 1])[0]
        (mishap,) = rng.choices(list(MISHAPS), MISHAPS.values())
        self.run.counts.update({"repeated requests": copies - 1, mishap: 1})
        requests = (self.post(f"{body}&key={key}") for _ in range(copies))
        if mishap == "late requests":
            counted = await self.settle(key)
            await asyncio.gather(*requests)
            return "counted" if counted else "lost"
        answers = [answer for answer in await asyncio.gather(*requests) if answer]
        if mishap == "dropped answers" or len(answers) < copies:
            return "counted" if await self.settle(key) else "lost"
        for _, _, frame in answers:
            self.screen.apply(frame)
        return "counted" if any(status == 200 for status, _, _ in answers) else "refused"

    async def tap(self, rng, move, key):
        """Returns the key under which the move counted, if it did."""
        after = self.screen.move
        fate = await self.send(rng, move, key)
        if fate == "lost":
            # By Try again while it is offered, and else by hand.
            self.run.counts["tapped again"] += 1
            key, stale = f"{key}-again", self.screen.move != after
            fate = await self.send(rng, move if stale else f"{move}&after={after}", key)
        self.run.counts["acknowledged" if fate == "counted" else fate] += 1
        return key if fate == "counted" else None
