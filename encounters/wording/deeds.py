"""What a power looks like in a story. Each tells only the try, because it may come to nothing."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from encounters.rules.events import Event, Kind

DEEDS = {
    "vine_whip": _("{who} sent a long green vine whipping through the air."),
    "natures_wrath": _("{who} called to the trees, and the trees shook their fists."),
    "tangle_step": _("{who} stamped, and roots came wriggling out of the ground."),
    "dream_puff": _("{who} blew a soft little cloud, all full of dreams."),
    "soothing_lullaby": _("{who} hummed a slow, slow lullaby."),
    "soothing_song": _("{who} sang a song as sweet as honey."),
    "petal_dance": _("{who} danced round and round in a swirl of petals."),
    "frost_flicker": _("{who} flicked a spark of frost, and it flew off twinkling."),
    "ice_shards": _("{who} sent icicles flying, tinkle, tinkle, crash!"),
    "chill_puff": _("{who} blew a puff of air as cold as midwinter."),
    "radiant_glow": _("{who} shone as brightly as the sun."),
    "sand_spray": _("{who} kicked up a great cloud of sand."),
    "nightmare_veil": _("{who} shook out a veil of bad dreams."),
    "dark_veil": _("{who} pulled the darkness down like a blind."),
    "friend_spark": _("{who} sent a warm little spark of friendship."),
    "blessing_beam": _("{who} called down a warm, golden sunbeam."),
    "harmony_song": _("{who} sang the kind of song that makes everything better."),
    "heros_anthem": _("{who} struck up a song for heroes. Ta-ran-ta-ra!"),
    "dino_stomp": _("{who} stomped like a dinosaur. Boom, boom, BOOM!"),
    "pumpkin_toss": _("{who} picked up an enormous pumpkin, and threw it."),
    "penguin_slide": _("{who} came sliding along like a penguin. Wheee!"),
    "shooting_star": _("{who} whistled, and down whizzed a shooting star."),
    "rainbow_blast": _("{who} let fly a whole rainbow, all at once."),
    "rocket_jump": _("Three, two, one! {who} took off like a rocket."),
    "guitar_solo": _("{who} played the guitar so loudly that the ground wobbled."),
    "dragon_breath": _("{who} took a deep breath, and out came dragon fire."),
    "snowman_parade": _("{who} clapped, and along marched a whole parade of snowmen."),
    "lions_roar": _("{who} roared like a lion. ROAAAR!"),
    "disco_fever": _("{who} started a disco, right there and then."),
    "shrinking_spell": _("{who} whispered a very, very small spell."),
    "counting_sheep": _("{who} began to count sheep. One… two… three…"),
    "puppy_eyes": _("{who} made the biggest, roundest puppy eyes."),
    "banana_skin": _("{who} dropped a banana skin, and tried to look innocent."),
    "whoopee_cushion": _("{who} got out the whoopee cushion. Pffffrrrt!"),
    "bear_hug": _("{who} gave a great big bear hug."),
    "magic_plaster": _("{who} stuck on a magic plaster. There, all better!"),
    "bubble_bath": _("{who} ran a bath, with bubbles up to the ears."),
    "unicorn_wish": _("{who} made a wish, and somewhere a unicorn heard it."),
    "fireworks": _("{who} filled the sky with fireworks. Ooh! Aah!"),
    "instant_igloo": _("{who} built an igloo, quicker than you can sneeze."),
    "ninja_trick": _("{who} tiptoed like a ninja, without a sound."),
    "ice_cream": _("{who} piled up an ice cream as tall as a tree."),
    "ice_breath": _("{who} huffed out a great, freezing breath."),
    "honey_glob": _("{who} flung a big, sticky dollop of honey."),
    "siren_song": _("{who} sang a song as slow and deep as a pond."),
    "spores": _("{who} puffed out a cloud of drowsy dust."),
    "glitter": _("{who} threw glitter absolutely everywhere."),
    "gaze": _("{who} stared and stared, with big, glowing eyes."),
    "frost_blast": _("{who} sent a blast of frost whistling by."),
    "shell_slam": _("{who} came down shell first, with a mighty thump."),
    "lonely_howl": _("{who} let out a long, lonely howl."),
    "shrinking_fizz": _("{who} shook up something fizzy, and out shot the cork."),
    "ink_splat": _("{who} flung a great blot of ink. Splodge!"),
    "rub_out": _("{who} began to rub things out, like pencil marks."),
    "honey_cake": _("{who} unwrapped a honey cake. It was just what was needed."),
    "warm_cocoa": _("{who} poured out a mug of warm cocoa."),
    "morning_dew": _("{who} sprinkled a few cool drops of morning dew."),
    "marshmallow": _("{who} got out a toasted marshmallow, still warm in the middle."),
    "pepper_pop": _("{who} threw a pepper, and it went off with a POP!"),
    "snowball": _("{who} took aim, and threw a snowball."),
    "tickle_feather": _("{who} crept up with a feather. Tickle, tickle!"),
    "moth_cloak": _("{who} shook out a cloak as soft as a moth's wing."),
}
# These have nobody behind them.
TRAPS = {
    "ice_trap": _("Something went crack, and there was ice everywhere."),
    "honey_puddle": _("Squelch! Right in the way lay a puddle of honey."),
    "toadstool_ring": _("All around, a ring of toadstools began to fizz."),
    "whirlwind": _("Out of nowhere came a whirlwind. Whoosh!"),
    "pine_cones": _("Down came the pine cones, bonk, bonk, bonk!"),
    "tickle_reeds": _("The reeds leaned closer, and began to tickle."),
    "gloom": _("A cold, grey gloom came creeping over the ground."),
    "big_cheer": _("Up went a great big cheer. Hip, hip, hooray!"),
    "sunny_glade": _("The sun came out, and warmed them right through."),
}


def ours(event: Event) -> str:
    """The id of its power, unless the family made or changed that."""
    return event.power.id if event.power and not event.power.name else ""


def tellings(event: Event) -> tuple[Any, ...]:
    """The second time in a chapter, a hero need only shout its name."""
    if event.kind is Kind.SPRUNG:
        return (TRAPS.get(ours(event)) or _("“{power}!” somebody shouted, and there it was."),)
    shout = _("“{power}!” cried {who}.")
    deed = DEEDS.get(ours(event)) or TRAPS.get(ours(event)) or shout
    return (deed, shout) if event.who and event.who.is_hero else (deed,)
