"""The powers that a hero can be offered as a gift, by the style that each suits.

An attack goes only to a style that is good at its stat, and no style is offered its first two.
"""

SUITED: dict[str, tuple[str, ...]] = {
    "wild": (
        "dino_stomp", "pumpkin_toss", "lions_roar", "bear_hug", "dragon_breath", "banana_skin",
        "puppy_eyes", "counting_sheep", "tangle_step", "sand_spray", "petal_dance",
    ),
    "snow": (
        "penguin_slide", "snowman_parade", "instant_igloo", "ice_cream", "ninja_trick",
        "disco_fever", "shrinking_spell", "bear_hug", "fireworks", "chill_puff", "dark_veil",
    ),
    "dreamer": (
        "shooting_star", "shrinking_spell", "counting_sheep", "unicorn_wish", "dragon_breath",
        "bubble_bath", "ice_cream", "ninja_trick", "nightmare_veil", "dark_veil",
        "soothing_lullaby",
    ),
    "heart": (
        "rainbow_blast", "puppy_eyes", "magic_plaster", "bubble_bath", "bear_hug", "unicorn_wish",
        "ice_cream", "whoopee_cushion", "snowman_parade", "petal_dance", "harmony_song",
    ),
    "daredevil": (
        "rocket_jump", "dragon_breath", "banana_skin", "ninja_trick", "fireworks", "lions_roar",
        "whoopee_cushion", "magic_plaster", "shrinking_spell", "tangle_step", "nightmare_veil",
    ),
    "songbird": (
        "guitar_solo", "disco_fever", "whoopee_cushion", "fireworks", "rainbow_blast",
        "lions_roar", "counting_sheep", "bubble_bath", "soothing_song", "petal_dance",
        "heros_anthem",
    ),
}  # fmt: skip
