"""From bytes to text."""

import re

from heists.decks.errors import UnreadableFileError

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
SAVE_AS_UTF8 = 'Save it as "CSV UTF-8" or as XLSX.'

# One bell, backspace, escape or DOS end-of-file mark makes a short file look binary.
_WITHOUT_CONTROLS = bytes.maketrans(b"\a\b\x1a\x1b", b"    ")
# Accents and curly quotes as they look once their UTF-8 has been read as Windows-1252.
_GARBLED = re.compile("Â[\xa0-\xbf]|Ã[\xa0-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]|â€[‘’“”•–—˜™š›œžŸ\xa0-\xa6]")


def decode(data: bytes) -> tuple[str, str]:
    """The text, and a note if its accents need a look."""
    import chardet  # A server seldom needs it.

    found = chardet.detect(data.translate(_WITHOUT_CONTROLS), max_bytes=len(data) + 1, include_encodings=ENCODINGS)
    try:
        text = data.decode(str(found["encoding"])).lstrip("\ufeff").rstrip("\x1a")
    except (UnicodeDecodeError, LookupError):
        raise UnreadableFileError(f"The file is not UTF-8, UTF-16 or Windows-1252 text. {SAVE_AS_UTF8}") from None
    if text.isascii() or str(found["encoding"]).lower().startswith("utf"):
        return text, ""
    if garbled := _GARBLED.search(text):
        raise UnreadableFileError(f'The file mixes UTF-8 with another encoding, as in "{garbled[0]}". {SAVE_AS_UTF8}')
    return text, "It is not UTF-8, so it was read as Windows-1252. Check its accents."
