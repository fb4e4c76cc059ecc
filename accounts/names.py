"""What may be a name, and when two names count as the same."""

import unicodedata

from django.core.exceptions import ValidationError

MAX_NAME_LENGTH = 40
MAX_USERNAME_LENGTH = 64
MAX_STACKED_MARKS = 4

# Persian and the Indic scripts are spelt with joiners; emoji are built with them and with selectors.
JOINERS = "\u200c\u200d"
SELECTORS = frozenset(map(chr, [*range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)]))
# Unicode files these as letters, marks or symbols, but they draw nothing.
BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc\U0001d159")
# Cyrillic and Greek letters that pass for Latin ones in either case.
LOOK_ALIKES = str.maketrans("авекмнорстухіјѕαβεικοτχ", "abekmhopctyxijsabeikotx")


def clean_name(text: str) -> str:
    """The name as it is stored and shown. Raises ValidationError if part of it cannot be seen."""
    name = unicodedata.normalize("NFC", text)
    if any(_is_invisible(name, index) for index in range(len(name))):
        raise ValidationError("A name cannot hold invisible or control characters.", code="invisible")
    name = " ".join(name.split())
    if all(unicodedata.category(char)[0] in "MZC" for char in name):
        raise ValidationError("A name cannot be blank.", code="blank")
    if _tallest_stack(name) > MAX_STACKED_MARKS:
        raise ValidationError("A name cannot pile that many accents on one letter.", code="stacked")
    return name


def clean_username(text: str) -> str:
    username = clean_name(text)
    if "@" in name_key(username):
        raise ValidationError("A username cannot hold an @. Your email address has a field of its own.", code="at_sign")
    return username


def name_key(name: str) -> str:
    """Equal for names that differ only in case, width, joiners or look-alike letters."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    visible = "".join(char for char in folded if char not in JOINERS and char not in SELECTORS)
    return " ".join(visible.split()).translate(LOOK_ALIKES)


def _is_invisible(name: str, index: int) -> bool:
    char, before, after = name[index], name[index - 1 : index], name[index + 1 : index + 2]
    if char in JOINERS:
        return not (_takes_a_joiner(before) and _takes_a_joiner(after))
    if char in SELECTORS:
        return not _takes_a_joiner(before) or before in SELECTORS
    if unicodedata.category(char) == "Cn":
        return not "\U0001f000" <= char <= "\U0001faff"  # Emoji newer than Python's tables.
    return char in BLANKS or unicodedata.category(char) in {"Cc", "Cf", "Co", "Cs", "Zl", "Zp"}


def _takes_a_joiner(char: str) -> bool:
    # Below the Arabic block, no script is changed by one.
    return char >= "\u0600" and char not in JOINERS and not char.isspace()


def _tallest_stack(name: str) -> int:
    tallest = run = 0
    for char in name:
        run = run + 1 if unicodedata.category(char) in {"Mn", "Me"} else 0
        tallest = max(tallest, run)
    return tallest
