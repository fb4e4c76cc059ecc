import pytest
from msgspec.structs import replace

from harness.larceny import play_one, play_out, solo_table, turn_of
from harness.rules import Table, numbered_deck, shipped_deck
from heists.ai.judges import UNREAD_NOTICE, Ruling, Verdict
from heists.ai.judges.builtin import BuiltinJudge
from heists.ai.judges.builtin.words import sentences
from heists.ai.larceny import player
from heists.rules.engine import Face
from heists.rules.registry import RULESETS

JUDGE = BuiltinJudge()
MODES = RULESETS["larceny"].modes
DOORS = [Face("catch", f"Door {number}", traits={"weak": "force"}) for number in range(12)]
JUNK = [Face("fix", f"Sonnet {number}", tags=("charm",)) for number in range(40)]
CROWBAR = Face("fix", "Crowbar", tags=("force",))
KAZOO = Face("fix", "Kazoo", tags=("distraction",), traits={"silly": "2"})


def specialist(action):
    return Face("fix", "Hire a Friend", tags=("charm",), traits={"action": action})


def rigged(mode, *cards, seat=0, players=3, **options):
    """A table of doors and useless Fixes, where one seat holds `cards`."""
    table = solo_table(mode, players, "rigged", [*numbered_deck(score=4), *DOORS, *JUNK], **options)
    for card, face in zip(table.state.hands[seat], cards, strict=False):
        table.game.faces[card] = face
    return table


def choice(table, seat=0):
    return player.choose(turn_of(table, seat), JUDGE)


def titles(table, cards):
    return [table.game.faces[card].title for card in cards]


def short(mode):
    return {} if mode == "troubleshooters" else {"rounds": 2}


@pytest.mark.parametrize("chief", ["ai", "rotate"])
@pytest.mark.parametrize("mode", MODES)
def test_the_ai_knows_every_form_of_every_mode_at_the_smallest_and_largest_table(mode, chief):
    sizes = MODES[mode].seat_range({"chief": chief})
    size = sizes[0] if chief == "ai" else sizes[-1]
    table = Table("larceny", mode, ["bot"] * size, shipped_deck("larceny"), mode, chief=chief, **short(mode))
    assert play_out(table, JUDGE).state.winners is not None
    assert {entry.event.judge for entry in table.log if hasattr(entry.event, "judge")} == {"builtin"}


@pytest.mark.parametrize("mode", MODES)
def test_the_ai_plays_a_deck_with_no_tags_or_lines(mode):
    table = solo_table(mode, 2, mode, numbered_deck(score=4, catch=12, fix=24), **short(mode))
    assert play_out(table, JUDGE).state.winners is not None


@pytest.mark.parametrize("mode", ["classic", "twist", "worst_laid_plans", "on_the_run"])
def test_a_chief_says_no_sentence_twice_in_twelve_rounds(mode):
    table = play_out(solo_table(mode, 3, "twelve", rounds=12), JUDGE)
    texts = [ruling.reason for entry in table.log for ruling in getattr(entry.event, "rulings", ())]
    texts += [entry.event.text for entry in table.log if entry.action == "twist"]
    said = [sentence for text in texts for sentence in sentences(text)]
    assert len(said) == len(set(said)) >= len(texts) >= 12


def test_rivals_who_plan_at_once_share_no_turn_of_phrase():
    table = rigged("best_laid_plans", players=5)
    assert len({sentences(choice(table, seat).text("pitch"))[-1] for seat in range(5)}) == 5


def test_a_round_of_verdicts_is_one_question_and_so_is_a_pair_of_pitches():
    asked = []

    class Counting(BuiltinJudge):
        def pick(self, contests, speaker):
            asked.append(len(contests))
            return super().pick(contests, speaker)

        def write(self, briefs, speaker):
            asked.append(len(briefs))
            return super().write(briefs, speaker)

    play_out(rigged("classic", rounds=1), Counting())
    assert set(asked) == {2}
    assert len(asked) <= 4


def test_a_rival_plays_the_card_that_fits():
    table = rigged("brainstorming", CROWBAR)
    assert titles(table, choice(table).many("fix")) == ["Crowbar"]


def test_rivals_mostly_pitch_and_sometimes_do_not():
    moves = [choice(solo_table("brainstorming", 2, f"quiet/{seed}", [*DOORS, *JUNK])) for seed in range(60)]
    assert 0.6 < sum("pitch" in move.fields for move in moves) / 60 < 1


def test_nobody_pitches_at_a_poker_face_table():
    assert set(choice(rigged("classic", pitches="off")).fields) == {"fixes"}


def test_a_move_for_a_person_spends_no_specialist_and_adds_no_pitch():
    table = rigged("classic", CROWBAR, JUNK[0], specialist("supplier"))
    table.state.seats[0].kind = "human"
    assert set(choice(table).fields) == {"fixes"}


def test_in_worst_laid_plans_a_rival_brings_the_silly_card_and_leaves_the_useful_one():
    table = rigged("worst_laid_plans", CROWBAR, KAZOO)
    played = titles(table, choice(table).many("fixes"))
    assert "Kazoo" in played
    assert "Crowbar" not in played


def test_a_black_bag_keeps_the_card_for_the_job_and_the_odd_one_for_the_surprise():
    table = rigged("black_bag_job", CROWBAR, KAZOO)
    assert {"Crowbar", "Kazoo"}.isdisjoint(titles(table, choice(table).many("discards")))


def test_a_pickpocket_robs_the_leader():
    table = rigged("classic", CROWBAR, CROWBAR, specialist("pickpocket"))
    table.state.seats[2].points = 3
    move = choice(table)
    assert (move.action, move.fields) == ("hire_pickpocket", {"target": ["2"]})


def test_a_person_is_robbed_only_once_they_have_played():
    table = rigged("classic", CROWBAR, CROWBAR, specialist("pickpocket"))
    table.state.seats[2] = replace(table.state.seats[2], kind="human", points=3)
    assert choice(table).fields == {"target": ["1"]}
    table.game = table.ruleset.play(table.game, choice(table, 2)).game
    assert choice(table).fields == {"target": ["2"]}


def test_a_specialist_is_kept_while_the_hand_is_good():
    assert choice(rigged("classic", CROWBAR, CROWBAR, specialist("supplier"))).action == "play_fixes"


def test_a_specialist_that_is_the_best_fix_is_played_as_one():
    table = rigged("brainstorming", replace(specialist("supplier"), tags=("wits", "speed", "force")))
    assert titles(table, choice(table).many("fix")) == ["Hire a Friend"]


def test_a_fence_mends_a_weak_hand_and_never_gets_its_best_card():
    table = rigged(
        "brainstorming", replace(CROWBAR, tags=("wits", "speed", "force"), title="Gizmo"), specialist("fence")
    )
    move = choice(table)
    assert (move.action, len(move.many("discards"))) == ("hire_fence", 3)
    assert "Gizmo" not in titles(table, move.many("discards"))


def test_in_a_heist_the_member_with_the_best_card_takes_the_lead():
    table = rigged("heist", CROWBAR, seat=2)
    moves = [play_one(table, JUDGE) for _ in range(4)]
    assert [move.action for move in moves] == ["open_heist", "pass", "pass", "step_up"]
    assert titles(table, moves[-1].many("fix")) == ["Crowbar"]


def test_a_heists_chief_saves_the_chase_for_the_getaway():
    natures = ["pursuit", "lock", "creature", "paperwork"]
    catches = [Face("catch", nature, tags=(nature,), traits={"weak": "force"}) for nature in natures] * 2

    class EasilyPleased(BuiltinJudge):
        def rule(self, attempt, speaker):
            return Ruling(True, "That will do.", "builtin")

    deck = [*numbered_deck(score=2), *catches, *[CROWBAR] * 12]
    table = play_out(solo_table("heist", 2, "stages", deck), EasilyPleased())
    beaten = [entry.event.catch.title for entry in table.log if entry.action == "approve"]
    assert beaten == natures[::-1]


def test_a_teams_argument_reaches_the_judge():
    table, pitches = rigged("troubleshooters", players=2), []

    class Listening(BuiltinJudge):
        def pick(self, contests, speaker):
            pitches.extend(play.story for play in contests[0].entries)
            return super().pick(contests, speaker)

    table.play_until("judge")
    table.play(0, "argue", text="It is a very good card.")
    while table.state.round == 1:
        play_one(table, Listening())
    assert sorted(pitches) == ["", "It is a very good card."]


def test_a_rival_heeds_the_detail_that_the_chief_adds():
    table = rigged("brainstorming", CROWBAR, Face("fix", "Gizmo", tags=("bribe",)))
    table.play(table.state.chief, "add_detail", detail="Force won't work, but it can be bribed.")
    assert titles(table, choice(table).many("fix")) == ["Gizmo"]


def test_a_rival_heeds_the_chiefs_account_of_a_twist():
    table = rigged("twist", CROWBAR, Face("fix", "Gizmo", tags=("bribe",)))
    for seat in range(3):
        table.play(seat, "play_fix", fix=table.state.hands[seat][-1:])
    table.play(table.state.chief, "twist", text="Force won't work, but it can be bribed.")
    assert titles(table, choice(table).many("fix")) == ["Gizmo"]


@pytest.mark.parametrize("mode", ["classic", "best_laid_plans", "on_the_run", "black_bag_job"])
def test_a_rivals_move_owes_nothing_to_what_only_a_judge_may_read(mode):
    def first_move(weak):
        table = rigged(mode, CROWBAR, KAZOO)
        for card in table.state.catches:
            table.game.faces[card] = replace(table.game.faces[card], traits={"weak": weak})
        return choice(table)

    assert first_move("force") == first_move("distraction")


@pytest.mark.parametrize("aim", ["best", "worst"])
@pytest.mark.parametrize("play", ["each", "one", "plan"])
@pytest.mark.parametrize(("catches", "chief"), [(1, "crew"), (3, "rotate")])
def test_the_ai_plays_any_house_variant(catches, chief, play, aim):
    options = {"catches": catches, "chief": chief, "play": play, "aim": aim, "hand": 3, "rounds": 2}
    table = play_out(Table("larceny", "house", ["bot"] * 3, shipped_deck("larceny"), **options), JUDGE)
    assert table.state.winners


def test_ai_seats_vote_through_the_judge_with_reasons():
    table = play_out(Table("larceny", "classic", ["bot"] * 3, shipped_deck("larceny"), chief="crew", rounds=1), JUDGE)
    votes = [vote for entry in table.log for ruling in getattr(entry.event, "rulings", ()) for vote in ruling.votes]
    assert [(vote.judge, bool(vote.reason)) for vote in votes] == [("builtin", True)] * 6


def test_a_rival_plays_its_silliest_card_where_the_worst_wins():
    table = rigged("house", CROWBAR, KAZOO, play="one", aim="worst", bot_level="hard")
    assert titles(table, choice(table).many("fix")) == ["Kazoo"]


@pytest.mark.parametrize(("works", "ruling"), [(True, "uphold"), (False, "overrule")])
def test_the_chief_puts_an_objection_to_the_judge_with_last_rounds_cards(works, ruling):
    table, heard = Table("larceny", "brainstorming", 2, shipped_deck("larceny"), chief="ai"), []

    class Listening(BuiltinJudge):
        def reconsider(self, objection, speaker):
            heard.append(objection)
            return Ruling(works, "So be it.", "builtin")

    catch = table.game.faces[table.state.catches[0]]
    table.play_until("judge")
    play_one(table, JUDGE)
    table.play(table.points.index(0), "object", text="It bends.")
    move = player.choose(turn_of(table, 2), Listening())
    assert (move.action, heard[0].argument, heard[0].contest.obstacles) == (ruling, "It bends.", (catch,))


def test_a_judges_line_and_notice_reach_the_person_whose_play_it_answered():
    table = Table("larceny", "brainstorming", 2, shipped_deck("larceny"), chief="ai")

    class Answering(BuiltinJudge):
        def pick(self, contests, speaker):
            return [Verdict(0, "Good.", "builtin", tuple(play.cards[0].title for play in contests[0].entries), (1,))]

    table.play_until("judge")
    first, second = table.make(player.choose(turn_of(table, 2), Answering()))[0].event.rulings[0].plays
    assert (first.reply, second.reply) == (first.cards[0].title, f"{second.cards[0].title} {UNREAD_NOTICE}")


def test_a_pitch_is_a_repeat_from_its_second_round_and_not_when_its_own_ruling_is_objected_to():
    table, repeats = Table("larceny", "brainstorming", 2, shipped_deck("larceny"), chief="ai"), []

    class Listening(BuiltinJudge):
        def pick(self, contests, speaker):
            repeats.append({play.pitch: play.repeated for play in contests[0].entries})
            return super().pick(contests, speaker)

        def reconsider(self, objection, speaker):
            repeats.append({play.pitch: play.repeated for play in objection.contest.entries})
            return Ruling(False, "No.", "builtin")

    def play_round(*pitches):
        for seat, pitch in enumerate(pitches):
            action = next(name for name, form in table.actions(seat).items() if not form.optional)
            table.play(seat, action, pitch=pitch)
        play_one(table, Listening())

    play_round("I lever it open.", "We tunnel under.")
    table.play(table.points.index(0), "object", text="It bends.")
    table.make(player.choose(turn_of(table, 2), Listening()))
    play_round("so i LEVER it open!", "We fly over.")
    first = {"I lever it open.": False, "We tunnel under.": False}
    assert repeats == [first, first, {"so i LEVER it open!": True, "We fly over.": False}]
