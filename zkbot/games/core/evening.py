"""An evening's score, and how the evening ends."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from sqlalchemy import Connection

from zkbot.league.endings import Score
from zkbot.league.evenings import DAY_BEGINS, evening_of
from zkbot.league.results import Result
from zkbot.rules.cards import FULL_DEAL
from zkbot.store import leagues, moments, rounds
from zkbot.store.groups import Group
from zkbot.values.views import Evening, Recap

LEAST_ROUNDS = 2  # Of an evening that is worth a recap.


def day_at(group: Group, at: float) -> date:
    return evening_of(datetime.fromtimestamp(at, group.options.tz))


def league_evening(conn: Connection, group: Group, day: date) -> Evening:
    """Add up the league's rounds of that evening, at any table or with real cards."""
    begins = datetime.combine(day, time(), group.options.tz) + DAY_BEGINS
    first, end = (moments.at((begins + timedelta(days)).timestamp()) for days in (0, 1))
    evening = Evening(day, 0, (), practice=False)
    for played in list(rounds.in_order(conn, group.id, after=first - 1)):
        if played.moment < end and not played.voided:
            evening = _with_round(evening, played.results)
    return evening


def practice_evening(so_far: Evening | None, day: date, results: Iterable[Result]) -> Evening:
    """Add a practice round to the table's score, which begins anew each evening and after a league round."""
    if not (so_far and so_far.practice and so_far.day == day):
        so_far = Evening(day, 0, (), practice=True)
    return _with_round(so_far, results)


def evening_as_it_stands(conn: Connection, group: Group, evening: Evening) -> Evening:
    return evening if evening.practice else league_evening(conn, group, evening.day)


def recap_as_it_stands(conn: Connection, group: Group, recap: Recap) -> Recap:
    """Bring a recap up to date with the league, which may have been corrected since."""
    evening = evening_as_it_stands(conn, group, recap.evening)
    if evening.practice or not group.options.rules.has_match:
        return replace(recap, evening=evening)
    match = leagues.match(conn, group.id)
    dealer = match.dealer_among(evening.players)
    return Recap(evening, dealer, match.size(dealer) if dealer else FULL_DEAL)


def _with_round(evening: Evening, results: Iterable[Result]) -> Evening:
    lesni = Counter({score.player: score.lesni for score in evening.scores})
    played = Counter({score.player: score.rounds for score in evening.scores})
    for result in results:
        lesni[result.player] += result.lesni
        played[result.player] += 1
    scores = tuple(Score(player, count, played[player]) for player, count in lesni.most_common())
    return replace(evening, rounds=evening.rounds + 1, scores=scores)
