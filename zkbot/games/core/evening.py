"""An evening's score, and how the evening ends."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from sqlalchemy import Connection

from zkbot.games.core.foot import live_table
from zkbot.league.endings import Score
from zkbot.league.evenings import DAY_BEGINS, evening_of
from zkbot.league.results import Result
from zkbot.store import leagues, moments, rounds
from zkbot.store.groups import Group
from zkbot.store.snapshot import Game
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


def recap_of(conn: Connection, group: Group, evening: Evening) -> Recap:
    """Sum an evening up by the league as it is now, which may have been corrected since."""
    evening, rules = evening_as_it_stands(conn, group, evening), group.options.rules
    if evening.practice or not rules.has_match:
        return Recap(evening, None, rules.deal_size)
    match = leagues.match(conn, group.id)
    dealer = match.dealer_among(evening.players)
    return Recap(evening, dealer, match.size(dealer) if dealer else rules.deal_size)


def close_evening(conn: Connection, group: Group, game: Game) -> Evening | None:
    """End a table's live evening. Returns its score if that deserves a recap now.

    The league has one evening for all tables, so the last to stop playing sums it up.
    """
    tonight, game.tonight, game.playing_since = game.tonight, [], 0
    if all(tonight):
        evening = game.last_outcome.evening if game.last_outcome else None
    elif still_playing := live_table(group):
        still_playing.tonight += [practice for practice in tonight if not practice]
        return None
    else:
        evening = league_evening(conn, group, day_at(group, game.active_at))
    return evening if len(tonight) >= LEAST_ROUNDS and evening and evening.rounds else None


def _with_round(evening: Evening, results: Iterable[Result]) -> Evening:
    lesni = Counter({score.player: score.lesni for score in evening.scores})
    played = Counter({score.player: score.rounds for score in evening.scores})
    for result in results:
        lesni[result.player] += result.lesni
        played[result.player] += 1
    scores = tuple(Score(player, count, played[player]) for player, count in lesni.most_common())
    return replace(evening, rounds=evening.rounds + 1, scores=scores)
