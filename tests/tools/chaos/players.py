"""A device in the chaos run: it keeps a screen, and sends each move until it has an answer."""

import asyncio
from contextlib import suppress

import aiohttp

from tests.harness import sockets

HEROES = ("Mira", "Theo", "Rowan", "Starling")
# Only ever hit together, for 1, so their HP counts those moves and shows one that is half applied.
TALLIES = ("Tally 1", "Tally 2")
NETWORK = (aiohttp.ClientError, OSError, TimeoutError)
PATIENCE = 5  # seconds of silence before reconnecting
MOST_TRIES = 600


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

    def choose(self, rng):
        keys = self.run.keys
        hero, friend = (keys[name] for name in rng.sample(HEROES, 2))
        if self.hero:
            me = keys[self.hero]
            taps = [
                part.attrs["data-tap"]
                for part in self.screen.regions.get("stage", ())
                if part.tag == "form"
            ]
            if taps:
                return f"{taps[0]}&die={rng.randint(1, 6)}"
            return rng.choice(
                [
                    f"do=spend_hope&who={me}",
                    f"do=something_else&who={me}&part=quick",
                    f"do={rng.choice(['encourage', 'help', 'break_ice'])}&who={me}&target={friend}",
                    f"do=describe&who={me}&condition={self.run.honey[me]}&look=gooey",
                ]
            )
        turn = "".join(field.attrs["value"] for field in self.shown("bar", id="this-turn"))
        rewinds = [
            button.attrs["data-tap"]
            for button in self.shown("bar", data_tap=True)
            if "entry=" in button.attrs["data-tap"]
        ]
        tally = f"do=damage&amount=1&who={keys[TALLIES[0]]}&who={keys[TALLIES[1]]}"
        return rng.choice(
            [
                *[tally, f"do=next_turn&turn={turn}"] * 2,
                f"do=damage&who={hero}&amount={rng.randint(1, 12)}&speck={rng.choice(['', 1])}",
                f"do=heal&who={hero}&amount=5",
                f"do=give_hope&who={hero}",
                f"do=apply&who={hero}&condition=frozen",
                # Undo stops short of the moves that set the table up.
                *[tap for tap in rewinds if int(tap.split("=")[-1]) > self.run.first_version],
            ]
        )

    async def send(self, body):
        """Returns the status of the first real answer."""
        headers = {
            "Cookie": self.device.cookie,
            "X-CSRFToken": self.device.cookies["csrftoken"],
            **self.device.extra,
        }
        headers |= {"Content-Type": "application/x-www-form-urlencoded", "Shown": self.screen.stamp}
        url = f"{self.origin}{self.run.party}{self.role}/tap/"
        for _ in range(MOST_TRIES):
            try:
                async with self.run.session.post(
                    url, data=body, headers=headers, timeout=aiohttp.ClientTimeout(30)
                ) as response:
                    text = await response.text()
            except NETWORK:
                self.run.counts["retries"] += 1
                await asyncio.sleep(0.2)
                continue
            if response.status in (200, 422):
                self.screen.apply(text)
                self.run.counts["answered as repeats"] += (
                    "already counted" in response.headers["HX-Trigger"]
                )
            return response.status
        raise TimeoutError("The server never came back")
