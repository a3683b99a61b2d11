"""How a round, and a match with it, has ended."""

from collections.abc import Iterator
from typing import NamedTuple

from zkbot.league.endings import Ending
from zkbot.presenting import cards, cup
from zkbot.presenting.evening import score_line
from zkbot.presenting.names import Names
from zkbot.presenting.options import rules_in_short
from zkbot.presenting.table import gave_up, queue
from zkbot.presenting.text import Text, say
from zkbot.rules.cards import Cards, parse_card, parse_cards
from zkbot.values.views import Outcome, Placing, Venue
from zkbot.wording.catalogue import Catalogue


class Place(NamedTuple):
    player: int
    name: str
    detail: Text | None  # Points left in the hand, or that it was given up.
    hand: Cards  # Behind those points.


class Result(NamedTuple):
    headline: Text
    lesni: int | None  # The player who is credited with it.
    winning_card: Text | None
    places: list[Place]
    evening: Text | None  # Its score so far.
    match: list[Text]  # If the round ended one.
    notes: list[Text]


def result(venue: Venue, outcome: Outcome, words: Catalogue, names: Names) -> Result:
    if outcome.lesni is None:
        headline = say(words, "result-no-lesni")
    else:
        key = "result-stand-in" if outcome.by_stand_in else "result-lesni"
        headline = say(words, key, name=names(outcome.places[0].player))
    ahead = cup.what_follows(outcome.cup, venue, words) if outcome.cup else _next_round(outcome, words, names)
    return Result(
        headline=headline,
        lesni=None if outcome.by_stand_in else outcome.lesni,
        winning_card=_winning_card(outcome, words),
        places=[
            Place(each.player, names(each.player), _detail(each, words), parse_cards(each.hand))
            for each in outcome.places
        ],
        evening=_score(outcome, words, names),
        match=_match(outcome, words, names),
        notes=[*ahead, *_this_round(venue, outcome, words)],
    )


def match_end(ending: Ending, words: Catalogue, names: Names, goes_on: bool = True) -> list[Text]:
    champions, emptied = ending.champions, ending.emptied
    why = "cards" if ending.by_cards else "shared" if len(champions) > 1 else "most"
    return [
        say(words, "match-won", count=len(champions), names=names.few(champions)),
        say(words, f"match-by-{why}", lesni=ending.lesni),
        say(words, "match-emptied", count=len(emptied), names=names.joined(emptied)),
        *([say(words, "match-next")] if goes_on else []),
    ]


def _score(outcome: Outcome, words: Catalogue, names: Names) -> Text | None:
    if outcome.cup:
        return cup.score_line(outcome.cup, words, names)
    return score_line(outcome.evening, words, names) if outcome.evening else None


def _winning_card(outcome: Outcome, words: Catalogue) -> Text | None:
    if outcome.winning_card is None:
        return None
    card = cards.named(parse_card(outcome.winning_card), words, signed=True)
    return say(words, "result-winning-card", card=card)


def _match(outcome: Outcome, words: Catalogue, names: Names) -> list[Text]:
    if outcome.ending:
        return match_end(outcome.ending, words, names)
    champions = outcome.champions  # All that a result from format 1 knows.
    return [say(words, "match-won", count=len(champions), names=names.joined(champions))] if champions else []


def _detail(placing: Placing, words: Catalogue) -> Text | None:
    if placing.points is not None:
        return say(words, "result-points", points=placing.points)
    return gave_up(placing.removed, words) if placing.resigned else None


def _next_round(outcome: Outcome, words: Catalogue, names: Names) -> Iterator[Text]:
    loser = outcome.places[-1].player
    if outcome.away:
        yield say(words, "result-away", names=names.mentions(outcome.away), count=len(outcome.away))
    if outcome.loser_size is not None and loser != outcome.dealer:
        key = "result-loser-left" if outcome.loser_left else "result-loser"
        yield say(words, key, name=names(loser), cards=outcome.loser_size)
    if outcome.dealer:
        yield say(words, "result-dealer", name=names(outcome.dealer), cards=outcome.dealer_size)
    else:
        yield say(words, "result-dealer-by-lot")
    if outcome.next_seated:
        yield say(
            words, "result-next-seated", names=names.mentions(outcome.next_seated, outcome.sitting_down)
        )
    if waiting := queue(outcome.queue, words, names):
        yield waiting
    if outcome.elsewhere:
        yield say(words, "table-elsewhere", names=names.listed(outcome.elsewhere))
    if outcome.last_round_next:
        yield say(words, "result-last-round")


def _this_round(venue: Venue, outcome: Outcome, words: Catalogue) -> Iterator[Text]:
    if outcome.beers:
        yield say(words, "result-beers", shots=outcome.beers)
    if outcome.rules:
        yield say(words, "option-preset", value=rules_in_short(outcome.rules, words))
    if venue.solo:
        return
    if outcome.number:
        yield say(words, "result-voided" if outcome.voided else "result-number", number=str(outcome.number))
    else:
        yield say(words, "table-practice")
