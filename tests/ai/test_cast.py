from random import Random

from heists.ai import cast

EVERYONE = (*cast.CHIEFS, *cast.JURORS, *cast.RIVALS)


def test_each_character_is_found_by_a_key_of_their_own():
    assert [cast.character(one.key) for one in EVERYONE] == list(EVERYONE)


def test_a_persons_seat_is_played_by_the_stand_in():
    assert cast.character("") is cast.STAND_IN


def test_a_recruit_is_not_someone_who_is_already_at_the_table():
    *seated, last = cast.RIVALS
    assert cast.recruit("rival", taken=[one.name for one in seated], rng=Random(0)) is last


def test_a_seat_is_still_filled_when_every_name_is_taken():
    assert cast.recruit("chief", taken=[one.name for one in cast.CHIEFS], rng=Random(0)) in cast.CHIEFS
