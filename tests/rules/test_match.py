from zkbot.rules.match import Match, after_round

ANNA, BORIS, CYRIL = 1, 2, 3


def after(match, *places, went_out=True):
    dealt = {player: match.size(player) for player in places}
    return after_round(match, places, places[0] if went_out else None, dealt)


def test_everyone_starts_with_five_cards():
    assert Match().size(ANNA) == 5


def test_the_last_player_deals_next_with_one_card_fewer():
    match, winners = after(Match(), ANNA, CYRIL, BORIS)
    assert [match.size(player) for player in (ANNA, BORIS, CYRIL)] == [5, 4, 5]
    assert (match.dealer_among([ANNA, BORIS, CYRIL]), winners) == (BORIS, ())


def test_a_deal_size_stays_down_after_a_win_and_drops_with_each_last_place():
    match, _ = after(Match({BORIS: 4}), BORIS, ANNA)
    assert match.size(BORIS) == 4
    assert after(match, ANNA, BORIS)[0].size(BORIS) == 3


def test_a_deal_size_waits_for_a_player_who_sits_out():
    assert after(Match({CYRIL: 2}), ANNA, BORIS)[0].size(CYRIL) == 2


def test_dropping_to_no_cards_does_not_end_the_match_yet():
    match, winners = after(Match({BORIS: 1}), ANNA, BORIS)
    assert (match.size(BORIS), winners) == (0, ())


def test_the_match_goes_on_while_the_empty_handed_player_sits_out():
    assert after(Match({CYRIL: 0}), ANNA, BORIS)[1] == ()


def test_a_round_dealt_with_an_empty_hand_is_the_last_even_if_that_player_wins_it():
    assert after(Match({BORIS: 0}, {ANNA: 5}), BORIS, ANNA)[1] == (ANNA,)


def test_a_round_dealt_with_an_empty_hand_is_the_last_even_if_no_one_goes_out():
    assert after(Match({BORIS: 0}, {BORIS: 1}), ANNA, BORIS, went_out=False)[1] == (BORIS,)


def test_the_last_rounds_lesni_counts_towards_the_match():
    assert after(Match({BORIS: 0}, {ANNA: 2, BORIS: 2}), BORIS, ANNA)[1] == (BORIS,)


def test_a_player_who_sits_out_the_last_round_can_win_the_match():
    assert after(Match({BORIS: 0}, {CYRIL: 5}), ANNA, BORIS)[1] == (CYRIL,)


def test_a_tie_goes_to_the_larger_deal_size_before_the_last_round():
    match = Match({ANNA: 4, BORIS: 3, CYRIL: 0}, {ANNA: 3, BORIS: 3})
    assert after(match, CYRIL, BORIS, ANNA)[1] == (ANNA,)


def test_a_tie_beyond_that_is_shared():
    assert after(Match({CYRIL: 0}, {ANNA: 3, BORIS: 3}), CYRIL, BORIS, ANNA)[1] == (ANNA, BORIS)


def test_after_a_match_all_sizes_return_to_five_and_the_last_loser_deals():
    match, _ = after(Match({ANNA: 3, BORIS: 0, CYRIL: 2}, {ANNA: 4}), BORIS, ANNA)
    assert [match.size(player) for player in (ANNA, BORIS, CYRIL)] == [5, 5, 5]
    assert (match.lesni, match.dealer_among([ANNA, BORIS])) == ({}, ANNA)


def test_without_the_due_dealer_the_most_recent_loser_at_the_table_deals():
    match = Match()
    for places in ((CYRIL, BORIS), (CYRIL, ANNA), (CYRIL, BORIS), (ANNA, CYRIL)):
        match, _ = after(match, *places)
    assert match.dealer_among([ANNA, BORIS]) == BORIS


def test_with_no_past_loser_at_the_table_the_dealer_is_left_to_chance():
    assert Match(losers=(CYRIL,)).dealer_among([ANNA, BORIS]) is None


def test_a_restart_forgets_sizes_and_shouts_but_not_who_deals():
    match = Match(lesni={ANNA: 2}, losers=(BORIS,)).with_size(BORIS, 3)
    assert (match.size(BORIS), match.restarted()) == (3, Match(losers=(BORIS,)))
