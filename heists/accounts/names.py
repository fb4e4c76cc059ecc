"""What may be a name, and when two names count as the same."""

import unicodedata

from django.core.exceptions import ValidationError

from heists.core import text

MAX_NAME_LENGTH = 40
MAX_USERNAME_LENGTH = 64
# Longer than any name or address. Django's sign-in form passes on whatever is typed, and normalizing is quadratic.
MAX_KEYED_LENGTH = 256
MAX_STACKED_MARKS = 4

BLACK_FLAG = "\U0001f3f4"
# Persian and the Indic scripts are spelt with joiners; emoji are built with them and with selectors.
JOINERS = "\u200c\u200d"
SELECTORS = frozenset(map(chr, [*range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)]))
# Unicode files these as letters, marks or symbols, but they draw nothing.
BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc\U0001d159")
# Cyrillic and Greek letters that pass for Latin ones in either case.
LOOK_ALIKES = str.maketrans("авекмнорстухіјѕαβεικοτχ", "abekmhopctyxijsabeikotx")
# Letters that pass for Latin ones in one case only.
HALF_LOOK_ALIKES = str.maketrans("ζημνρυԁԛԝһӏıɡ", "zhmnpydqwhlig")


def clean_name(typed: str, *, limit: int = MAX_NAME_LENGTH) -> str:
    """The name as it is stored and shown. Raises ValidationError if it is too long, or part of it cannot be seen."""
    too_long = ValidationError(f"A name can have at most {limit} characters.", code="max_length")
    try:
        typed = text.bounded(typed, limit=limit)
    except text.TooLongError:
        raise too_long from None
    name = unicodedata.normalize("NFC", typed)
    flagless = text.FLAG.sub(BLACK_FLAG, name)
    if any(_is_invisible(flagless, index) for index in range(len(flagless))):
        raise ValidationError("A name cannot hold invisible or control characters.", code="invisible")
    name = " ".join(name.split())
    if len(name) > limit:
        raise too_long
    if all(unicodedata.category(char)[0] in "MZC" for char in name):
        raise ValidationError("A name cannot be blank.", code="blank")
    if _tallest_stack(name) > MAX_STACKED_MARKS:
        raise ValidationError("A name cannot pile that many accents on one letter.", code="stacked")
    return name


def clean_username(typed: str) -> str:
    username = clean_name(typed, limit=MAX_USERNAME_LENGTH)
    if "@" in name_key(username):
        raise ValidationError("A username cannot hold an @. Your email address has a field of its own.", code="at_sign")
    return username


def name_key(name: str) -> str:
    """Equal for names that differ only in case, width, joiners or look-alike letters."""
    name = name[:MAX_KEYED_LENGTH]
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    visible = "".join(char for char in folded if char not in JOINERS and char not in SELECTORS)
    return " ".join(visible.split()).translate(LOOK_ALIKES)


def look_key(name: str) -> str:
    """Equal for names that could be mistaken at a table. Looser than `name_key`, which is stored and cannot change."""
    folded = name_key(text.printable(name)).translate(HALF_LOOK_ALIKES)
    return "".join(char for char in folded if unicodedata.category(char) not in {"Cf", "Zs"} and char not in BLANKS)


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
