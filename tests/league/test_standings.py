from zkbot.league.endings import awards, podium
from zkbot.league.ledger import Correction, Fix, Played, derive
from zkbot.league.results import Result
from zkbot.league.tally import Standings


def placed(*players, dealt=5):
    return [Result(player, seat, seat + 1, seat == 0, dealt) for seat, player in enumerate(players)]


def played(number, season, results):
    return Played(number, season, True, results, moment=10 * number, dealt_moment=10 * number - 1)


def standings(*rounds):
    table = Standings()
    for players in rounds:
        table.add(placed(*players))
    return table


def test_ties_share_a_rank_and_the_next_rank_is_skipped():
    ranks = {row.player: row.rank for row in standings((1, 2, 3), (2, 1, 3)).ranked()}
    assert ranks == {1: 1, 2: 1, 3: 3}


def test_forty_even_duels_lead_the_lesni_count_but_not_the_rating():
    duels = [(1, 2), (2, 1)] * 20
    table = standings(*duels, *[(3, 1, 4, 2, 5), (3, 2, 5, 1, 4), (4, 3, 1, 2, 5)] * 2)
    assert {row.player for row in table.leaders()} == {1, 2}
    assert max(table.tallies, key=lambda player: table.tallies[player].rating) == 3
    assert abs(standings(*duels).tallies[1].rating - 1000) < 15


def test_beating_four_counts_for_more_than_beating_one():
    assert standings((1, 2, 3, 4, 5)).tallies[1].rating > standings((1, 2)).tallies[1].rating > 1000


def test_a_rating_is_provisional_for_four_rounds():
    assert [standings(*[(1, 2)] * rounds).tallies[1].provisional for rounds in (4, 5)] == [True, False]


def test_a_streak_ends_with_a_round_played_and_not_with_one_sat_out():
    tally = standings((1, 2), (2, 3), (1, 2), (2, 1), (1, 3)).tallies[1]
    assert (tally.streak, tally.best_streak) == (1, 2)


def test_corrections_take_effect_between_the_rounds_that_they_were_made_between():
    rounds = [played(number, 1, placed(1, 2)) for number in (1, 3)]  # Round 2 was voided.
    league = derive(rounds, [Correction(Fix.SIZE, moment=21, at=0, admin=1, subject=2, size=2)])
    assert league.match.size(2) == 1

    league = derive(rounds, [Correction(Fix.RESTART, moment=11, at=0, admin=1)])
    assert (league.match.size(2), league.this_match.rounds, league.all_time.rounds) == (4, 1, 2)


def test_a_round_dealt_with_an_empty_hand_ends_the_match_and_credits_its_season():
    league = derive([played(1, 1, placed(1, 2)), played(2, 2, placed(1, 2, dealt=0))], [])
    assert [league.seasons[season].tallies[1].matches for season in (1, 2)] == [0, 1]
    assert league.this_match.rounds == 0 and league.match.size(2) == 5


def test_a_matchs_winner_who_sat_a_season_out_is_not_in_its_table():
    league = derive(
        [played(1, 1, placed(1, 2)), played(2, 1, placed(1, 2)), played(3, 2, placed(3, 2, dealt=0))], []
    )
    assert league.all_time.tallies[1].matches == 1 and set(league.seasons[2].tallies) == {2, 3}


def test_a_rank_by_win_rate_takes_a_tenth_of_the_keenest_players_rounds():
    table = standings(*[(1, 2)] * 40, *[(2, 1)] * 40, *[(3, 1)] * 7)
    assert table.rounds_to_qualify == 8
    assert [row[:2] for row in table.by_win_rate()] == [(1, 2), (2, 1), (0, 3)]


def test_a_podium_shares_steps_and_leaves_out_a_crowd_with_no_lesni():
    assert [(step.rank, set(step.players)) for step in podium(standings((1, 2, 3), (2, 1, 3)))] == [
        (1, {1, 2}),
        (3, {3}),
    ]
    assert [step.players for step in podium(standings((1, 2, 3, 4)))] == [(1,)]


def test_an_award_needs_a_feat_that_not_everyone_has_matched():
    assert awards(standings((1, 2), (2, 1))) == []
    assert awards(standings((1, 2), (1, 2))) == [("best_streak", (1,), 2), ("last", (2,), 2)]
