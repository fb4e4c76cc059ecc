"""The portraits that a person may choose. Each is the name of a game-icons.net icon."""

import secrets

AVATARS = (
    "fox-head", "raccoon-head", "cat", "owl", "raven", "rabbit-head", "bear-head", "wolf-head",
    "octopus", "chameleon-glyph", "frog", "penguin", "bat", "rat", "goose", "snake",
    "domino-mask", "top-hat", "fedora", "mustache", "sunglasses", "ninja-head", "spy", "crown",
)  # fmt: skip


def random_avatar() -> str:
    return secrets.choice(AVATARS)
