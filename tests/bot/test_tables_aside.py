"""Several tables at the shipped rate: the live one keeps its tempo and the foot of the chat."""

from tests.support.evenings import an_evening, beside_a_slow_table, beside_two_live_tables
from tests.support.referee import Wrong
from tests.support.scorecard import Part


async def test_further_live_tables_are_played_in_private_and_leave_the_first_its_tempo(sqlite_url):
    async with an_evening(sqlite_url, 4, 3, seed=1) as evening:
        first, *others = await beside_two_live_tables(evening, seconds=90, players=2)
    # These seconds still pay for opening the tables. The benchmark holds the goal over a longer stretch.
    assert first.moves_a_minute >= 7 and not first.wrong[Wrong.OUT_OF_VIEW], str(first)
    assert [card.moves_a_minute >= 30 for card in others] == [True, True]
    assert {each.receiver for each in evening.group.messages if each.receiver} == set(evening.players.people)


async def test_a_slow_game_posts_only_lines_over_a_live_one_and_answers_in_time(sqlite_url):
    async with an_evening(sqlite_url, 4, 3, seed=1) as evening:
        waits = await beside_a_slow_table(evening, moves=2)
    live = evening.card(Part.SETTLED)
    assert max(waits) <= 20 and live.moves_a_minute >= 7.5 and not live.wrong[Wrong.OUT_OF_VIEW], str(live)
    slow = [seen for seen in evening.harness.tg.exposures if seen.public and "U lípy" in seen.text]
    assert slow and not any("\n" in seen.text or seen.message.photo for seen in slow)
