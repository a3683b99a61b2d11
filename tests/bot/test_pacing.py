from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.worlds import a_world
from zkbot.bot.sender import pacing
from zkbot.bot.sender.claim import Claims
from zkbot.bot.sender.refusals import Refusals
from zkbot.store.budgets import Budget
from zkbot.store.database import connect, parse_url
from zkbot.store.outbox import Kind, Priority, Screen

LIMITS = pacing.Limits(20)
KINDS = {
    Priority.DEALT: Kind.PANEL,
    Priority.OPENING: Kind.PANEL,
    Priority.TURN: Kind.PANEL,
    Priority.RESULT: Kind.RESULT,
    Priority.HAND: Kind.PANEL,
    Priority.REPLY: Kind.NOTE,
}


def screen(priority, since, kind=None):
    blank = Screen(*[0] * len(Screen._fields))
    return blank._replace(
        kind=kind or KINDS[priority],
        chat_id=-1,
        priority=priority,
        since=since,
        payload="",
        fresh=priority == Priority.OPENING,
    )


def send(budget, priority, now, limits=LIMITS, kind=None):
    wanted = screen(priority, now, kind)
    at = max(now, pacing.earliest(wanted, budget, limits))
    pacing.spend(wanted, budget, limits, at)
    return at


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(
        st.tuples(st.sampled_from(Priority), st.sampled_from([0, 0, 0, 0.5, 3, 40])), min_size=45, max_size=90
    ),
    st.sampled_from([1, 5, 20]),
)
def test_no_mix_of_calls_exceeds_the_rate_in_any_minute(wishes, rate):
    budget, times = Budget(-1, []), [1000.0]
    for priority, pause in wishes:
        times.append(send(budget, priority, times[-1] + pause, pacing.Limits(rate)))
    del times[0]
    assert all(later - earlier >= 60 for earlier, later in zip(times, times[rate:], strict=False))
    assert all(later - earlier >= 3 for earlier, later in zip(times, times[5:], strict=False))


def test_a_rush_of_moves_slows_play_down_but_never_freezes_it():
    budget, times = Budget(-1, []), [1000.0]
    for _ in range(180):
        times.append(send(budget, Priority.TURN, times[-1]))
    assert max(later - earlier for earlier, later in pairwise(times)) < 6
    assert 180 / (times[-1] - times[0]) * 60 > 17


@pytest.mark.parametrize("flood", [Priority.HAND, Priority.REPLY])
def test_lesser_calls_leave_room_for_the_player_on_turn(flood):
    budget, now = Budget(-1, []), 1000.0
    for _ in range(50):
        now = send(budget, flood, now)
    assert send(budget, Priority.TURN, now + 1) == now + 1


def test_a_cue_leaves_the_calls_for_a_wish_its_taking_back_and_the_table():
    budget, now = Budget(-1, []), 1000.0
    for _ in range(50):
        now = send(budget, Priority.HAND, now)
    assert [send(budget, Priority.TURN, now + 4) for _ in range(2)] == [now + 4] * 2
    assert send(budget, Priority.TURN, now + 4, kind=Kind.TABLE) == now + 4


def test_busy_hands_delay_the_table_but_never_starve_it():
    budget, now = Budget(-1, []), 1000.0
    for _ in range(50):
        now = send(budget, Priority.TURN, now)
    overdue = screen(Priority.TURN, now - 10, Kind.TABLE)
    hand = screen(Priority.TURN, now)
    assert pacing.earliest(overdue, budget, LIMITS) == pacing.earliest(hand, budget, LIMITS)
    assert pacing.order(overdue, budget, now) < pacing.order(hand, budget, now)


def test_with_a_full_window_the_table_goes_before_the_cards_of_an_opened_hand():
    budget = Budget(-1, [1000.0 + 3 * call for call in range(20)])
    cards = screen(Priority.OPENING, 1050)._replace(fresh=0)
    table = screen(Priority.TURN, 1057, Kind.TABLE)
    assert pacing.earliest(table, budget, LIMITS) <= pacing.earliest(cards, budget, LIMITS)
    assert pacing.order(table, budget, 1060) < pacing.order(cards, budget, 1060)


def test_time_spent_thinking_is_not_waited_again_for_the_table():
    budget = Budget(-1, [1000.0 + call for call in range(15)])
    now = send(budget, Priority.TURN, 1030)
    assert send(budget, Priority.TURN, now, kind=Kind.TABLE) == now == 1030


def test_under_pressure_the_order_is_opening_deal_turn_results_hands_replies():
    budget = Budget(-1, [], last_reply=1000)
    screens = [screen(priority, since=1000 - priority) for priority in Priority]
    ordered = sorted(screens, key=lambda each: pacing.order(each, budget, 1000))
    assert [each.priority for each in ordered] == [Priority.OPENING, Priority.DEALT, *list(Priority)[2:]]


def test_a_rush_of_notices_queues_up_instead_of_asking_again_every_second(sqlite_url):
    engine = connect(parse_url(sqlite_url))
    with engine.begin() as conn:
        claims = Claims(conn, a_world(), pacing.Limits(20), 1000, {}, frozenset(), Refusals(), {})
        waiting = [at for _ in range(200) if (at := claims._bulk_slot()) > claims.now]
        assert len(waiting) == 200 - pacing.BULK and max(waiting) < 1010
        for at in waiting:
            claims.now = at
            assert claims._bulk_slot() <= claims.now
    engine.dispose()
