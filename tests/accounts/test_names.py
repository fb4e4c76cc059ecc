import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st

from heists.accounts.names import clean_name, look_key, name_key
from tests.core.test_text import SCOTLAND


@pytest.mark.parametrize(
    "name",
    [
        "Zoë",
        "O'Malley",
        "Сорока",
        "Ωmega",
        "鵲",
        "까치",
        "عقعق",
        "علی\u200cرضا",
        "श्री\u200dराम",
        "ผู้เล่น",
        "👩\u200d🚀",
        "❤\ufe0f\u200d🔥",
        "<b>",
        f"Morag {SCOTLAND}",
    ],
)
def test_names_in_any_script_are_kept_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    "name",
    [
        "",
        "   ",
        "\u3000",
        "\u200b",
        "\u3164",
        "\u2800",
        "\u0301",
        "Mag\u200dpie",
        "Mag\u00adpie",
        "Magpie\ufe0f",
        "\u202eeipgaM",
        "Mag\npie",
        "鵲\u200d",
        "Mag\U000e0067pie",
        "x" * 41,
        "z" + "\u0489" * 9,
    ],
)
def test_blank_names_and_hidden_characters_are_refused(name):
    with pytest.raises(ValidationError):
        clean_name(name)


def test_spaces_and_accents_have_one_spelling():
    assert clean_name(" Zoe\u0308 \u00a0 Smith ") == "Zoë Smith"


def test_a_joiner_does_not_make_a_new_name():
    assert name_key("鵲\u200d巣") == name_key("鵲巣") != name_key("鵲")


@given(st.text(max_size=12))
def test_an_accepted_name_is_accepted_again_and_has_a_key(text):
    try:
        name = clean_name(text)
    except ValidationError:
        return
    assert clean_name(name) == name
    assert name_key(name)


@pytest.mark.parametrize("twin", ["mag pie", "ＭＡＧＰＩＥ", "Маgріе", "ΜAGΡIE", "Mag\u00adpie\u3164"])
def test_names_that_could_be_mistaken_at_a_table_have_one_look(twin):
    assert look_key(twin) == look_key("Magpie") != look_key("Magpie 2")


def test_a_name_is_measured_before_it_is_normalized(monkeypatch):
    monkeypatch.setattr("heists.accounts.names.unicodedata", None)
    with pytest.raises(ValidationError, match="at most 40"):
        clean_name("a" + "\u0301\u0316" * 32_000)


def test_a_key_is_made_from_no_more_than_a_name_could_hold():
    assert len(name_key("a" + "\u0301\u0316" * 1_000)) <= 256
