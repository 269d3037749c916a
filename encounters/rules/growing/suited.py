"""The powers that a hero can be offered as a gift, by the style that each suits."""

SUITED: dict[str, tuple[str, ...]] = {
    "wild": ("tangle_step", "sand_spray"),
    "snow": ("chill_puff", "dark_veil"),
    "dreamer": ("nightmare_veil", "dark_veil"),
    "heart": ("petal_dance", "harmony_song"),
    "daredevil": ("tangle_step", "nightmare_veil"),
    "songbird": ("soothing_song", "petal_dance"),
}
