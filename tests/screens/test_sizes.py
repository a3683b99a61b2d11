from dataclasses import replace
from datetime import UTC, datetime

import pytest

from zkbot.rules.cards import GREEN_KING, PACK, Rank, parse_card
from zkbot.rules.events import Event, Happening
from zkbot.rules.fit import Threat
from zkbot.rules.house import HouseRules
from zkbot.rules.round import Round
from zkbot.rules.views import public_view, seat_view
from zkbot.screens.content import CAPTION_LIMIT, length
from zkbot.screens.render import render
from zkbot.values import actions
from zkbot.values.buttons import GiveIn
from zkbot.values.options import DAY, GroupOptions, Lesson
from zkbot.values.views import HandView, LogLine, Name, TableView, Venue
from zkbot.wording.catalogue import LANGUAGES

BIG = 2**31 - 1


def crowded(language, lesson=None):
    """Five namesakes of 64 letters, a hand of 60, and everything on the table at once."""
    names = {BIG - n: Name("W" * 64, "M" * 64, 2**50) for n in range(9)}
    venue = Venue(BIG, "T" * 128, False, GroupOptions(language=language, pace=DAY), names)
    hands = (tuple(sorted(PACK * 2))[4:], (), (), (), ())
    round = Round(HouseRules(beer="on"), hands, (), (parse_card("7g"),), 0, threat=Threat(24, 4))
    wish = LogLine(Event(Happening.PLAYS, 1, parse_card("Ja"), Rank.NINE), timed_out=True)
    table = TableView(
        venue=venue,
        stamp=BIG,
        public=public_view(round),
        players=tuple(names)[:5],
        stand_ins=frozenset({1, 2, 3, 4}),
        waiting=tuple(names)[5:],
        log=(*[wish] * 6, LogLine(Event(Happening.PLAYS, 2, GREEN_KING), False)),
        deadline=datetime(2027, 1, 13, 23, 59, tzinfo=UTC),
        paused=False,
        paused_by=None,
        elsewhere=(),
        picking_up=True,
        practice=True,
        beers=100,
        called=True,
        reminders=2,
        shuffler=1,
        agreed=(1, 2),
        private_hands=False,
        turns=BIG,
        give_in=GiveIn.TAKE,
        turned_up=False,
        removed=frozenset(),
        queued=(),
        away={},
        slowed=True,
        previous=None,
        stop_votes=None,
        app=None,
        offers=(
            *(shape(BIG) for shape in (actions.Join, actions.Nudge, actions.Disagree)),
            *(shape(BIG, seat) for seat in (1, 2, 3, 4) for shape in (actions.StandIn, actions.Kick)),
            actions.Agree(BIG, 1),
        ),
    )
    return HandView(table, seat_view(round, 0), BIG, None, True, lesson, None)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_table_and_hand_keep_within_telegrams_sizes(language):
    hand = crowded(language)
    for view in (hand.table, hand, replace(hand, private=False)):
        content = render(view)
        buttons = [button for row in content.keyboard for button in row]
        assert length(content.text) <= CAPTION_LIMIT
        assert len(buttons) <= 100 and max(map(len, content.keyboard)) <= 8
        assert max(len(button.data.encode()) for button in buttons) <= 64


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lesson", Lesson)
def test_a_lesson_fits_beside_a_full_table(language, lesson):
    hand = crowded(language, lesson)
    solo = replace(hand.table, venue=replace(hand.table.venue, solo=True), waiting=(), shuffler=None)
    text = render(replace(hand, table=solo)).text
    assert "🎓" in text and length(text) <= CAPTION_LIMIT


def test_a_hand_of_sixty_groups_its_duplicates():
    labels = [
        button.label for row in render(replace(crowded("cs"), private=False)).keyboard for button in row
    ]
    assert labels[:2] == ["🍃 9 ×2", "🍃 10 ×2"] and labels[-1] == "Beru 24" and len(labels) == 31
