import pytest
from hypothesis import given
from hypothesis import strategies as st

from heists.core import text

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize("typed", [SCOTLAND, "👩\u200d🚀", "❤\ufe0f", "1\ufe0f\u20e3", "علی\u200cرضا", "שלום", "<b>"])
def test_emoji_and_every_script_stay_whole(typed):
    assert text.clean(typed, limit=10) == typed


@pytest.mark.parametrize("unsafe", "\x00\x07\x08\x1b\x7f\x9b\u202e\u2066\u200f\ufeff\ud800\U000e0067", ids=ascii)
def test_escape_control_and_direction_characters_are_dropped(unsafe):
    assert text.clean(f"a{unsafe}b", limit=2) == "ab"


def test_line_ends_become_spaces_unless_lines_are_wanted():
    assert text.clean(" a\r\nb\u2028c\td ", limit=9) == "a b c d"
    assert text.clean(" a\r\nb\u2028c\td ", limit=9, lines=True) == "a\nb\nc d"


def test_the_limit_counts_composed_characters():
    assert text.clean("e\u0301" * 3, limit=3) == "ééé"
    with pytest.raises(text.TooLongError, match="4 characters; the limit is 3"):
        text.clean("éééé", limit=3)


def test_text_is_measured_before_it_is_normalized(monkeypatch):
    monkeypatch.setattr(text, "unicodedata", None)
    with pytest.raises(text.TooLongError):
        text.clean("a" + "\u0301\u0316" * 32_000, limit=500)


@given(st.text(max_size=20))
def test_clean_text_stays_as_it_is(typed):
    once = text.clean(typed, limit=100)
    assert text.clean(once, limit=100) == once
