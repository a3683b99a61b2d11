import pytest

from zkbot.rules.cards import PACK, Malformed, pack_for, parse_card, parse_cards, points, spell
from zkbot.rules.moves import parse_move


def test_card_order_is_by_suit_then_by_rank():
    assert spell(sorted(parse_cards("7a Ab 10g Kr 9g Jg Qg 7r"))) == "9g 10g Jg Qg 7r Kr Ab 7a"


@pytest.mark.parametrize(("seats", "copies"), [(2, 1), (3, 1), (4, 1), (5, 2)])
def test_five_players_use_two_packs_and_fewer_use_one(seats, copies):
    assert len(set(PACK)) == 32
    assert sorted(pack_for(seats)) == sorted(PACK * copies)


def test_number_cards_count_their_face_and_courts_two_to_eleven():
    assert [points([card]) for card in parse_cards("7g 8r 9b 10a Jg Qr Kb Aa")] == [7, 8, 9, 10, 2, 3, 4, 11]


@pytest.mark.parametrize("name", ["", "6g", "g7", "kg", "KG", "7g ", "1g"])
def test_a_card_has_one_spelling(name):
    with pytest.raises(Malformed):
        parse_card(name)


@pytest.mark.parametrize(
    "text", ["8g", "10b", "Qb>r", "Jg>10", "Jg>Q", "draw", "pass", "resign:0", "agree:4"]
)
def test_a_move_is_written_as_it_was_read(text):
    assert str(parse_move(text)) == text


@pytest.mark.parametrize(
    "text",
    ["", "Qb", "Jg", "Qb>", "Qb>7", "Jg>r", "8g>r", "Qb>r>g", "DRAW", "resign", "resign:5", "agree:-1"],
)
def test_anything_else_is_a_malformed_move(text):
    with pytest.raises(Malformed):
        parse_move(text)
