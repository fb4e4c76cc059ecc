from collections import Counter

import numpy as np
import pytest

from heists.ai.hook_line_sinker.appraiser import NO_PLAN, appraiser_for
from heists.ai.hook_line_sinker.deals import sample_deals
from heists.rules.hook_line_sinker.cards import Con
from heists.rules.hook_line_sinker.scoring import score
from tests.rules.hook_line_sinker.support import SHIPPED


def sample(seen, count=3000):
    return sample_deals(seen, count, np.random.default_rng(1))


def test_every_sampled_deal_holds_each_card_once_and_agrees_with_what_was_seen():
    seen = {0: [2], 1: [3, 4, 5], 2: [3, 4, 5], 3: [3, 4, 5, 0], 4: [0, 17]}
    deals = sample(seen)
    assert (np.sort(deals) == np.arange(18)).all()
    assert {card: set(np.nonzero(deals == card)[1].tolist()) for card in seen} == {
        card: set(slots) for card, slots in seen.items()
    }


def test_the_deals_that_agree_are_equally_likely():
    deals = sample({0: [0, 1], 1: [1, 2]})
    placings = Counter(zip(np.nonzero(deals == 0)[1].tolist(), np.nonzero(deals == 1)[1].tolist(), strict=True))
    assert {placing: count / len(deals) for placing, count in placings.items()} == pytest.approx(
        {(0, 1): 1 / 3, (0, 2): 1 / 3, (1, 2): 1 / 3}, abs=0.04
    )


def test_a_seat_that_has_seen_every_card_samples_the_one_deal():
    assert (sample({card: [card] for card in range(18)}, 3) == np.arange(18)).all()


@pytest.mark.parametrize("seats", [2, 4])
def test_the_look_up_table_scores_every_hand_as_the_rules_do(seats):
    faces = {str(number): face for number, face in enumerate(SHIPPED)}
    deals = sample({}, 300)[:, : 3 * seats + 3]
    totals = appraiser_for(tuple(map(Con.of, SHIPPED))).totals(deals, starter=1)
    for deal, found in zip(deals.astype(str).tolist(), totals.tolist(), strict=True):
        commons, *hands = (deal[first : first + 3] for first in range(0, len(deal), 3))
        plans = [score(seat, hand, commons, faces, started=seat == 1) for seat, hand in enumerate(hands)]
        assert found == [NO_PLAN if plan.total is None else plan.total for plan in plans]
