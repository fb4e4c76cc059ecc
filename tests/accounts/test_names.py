import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st

from accounts.names import clean_name, name_key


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
