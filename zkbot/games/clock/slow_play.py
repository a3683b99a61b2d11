"""What players can do about time in a slow game: nudge whoever is on turn, and be away."""

from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.events import AbsenceChanged, Nudged, ReminderDue
from zkbot.games.core.rights import my_seat, require_this_round
from zkbot.games.core.use_case import UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.table import turns
from zkbot.store import players
from zkbot.store.snapshot import Deal
from zkbot.values.actions import Away, Nudge, Stamped
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import DAY, LONGEST_ABSENCE, Notices

cases = UseCases()


def my_slow_seat(visit: Visit, action: Stamped) -> tuple[Deal, int]:
    """The running round and the actor's seat. Refuses unless it is a slow one, which they are still in."""
    require_this_round(visit, action.stamp)
    deal, number = my_seat(visit)
    if visit.options.live or visit.group.solo:
        raise Refused(Phrase.SLOW_GAMES_ONLY)
    if not deal.round.is_in(number):
        raise Refused(Phrase.NOT_PLAYING)
    return deal, number


def _may_nudge(visit: Visit, action: Nudge) -> None:
    deal, number = my_slow_seat(visit, action)
    seat = deal.on_turn
    if number == deal.round.turn or seat.by_computer or seat.away or deal.paused or not visit.waking_hours:
        raise Refused(Phrase.NO_NUDGE)
    if players.get(visit.conn, seat.player).notices == Notices.NONE:
        raise Refused(Phrase.NO_NUDGE)
    if visit.now - seat.nudged_at < DAY:
        raise Refused(Phrase.NUDGED_TODAY)


@cases.takes(Nudge, _may_nudge)
def nudge(visit: Visit, _: Nudge) -> Done:
    deal = visit.deal
    deal.on_turn.nudged_at, deal.clock.reminders = visit.now, max(deal.clock.reminders, 1)
    visit.tell(ReminderDue())
    visit.tell(Nudged(by=visit.me))
    return Done(Note(Phrase.NUDGED))


def _may_go_away(visit: Visit, action: Away) -> None:
    deal, number = my_slow_seat(visit, action)
    if not 0 <= action.days <= LONGEST_ABSENCE:
        raise Refused(Phrase.BAD_AWAY)
    if action.days and deal.seats[number].away_until:
        raise Refused(Phrase.AWAY_ONCE)
    if not action.days and not deal.seats[number].away:
        raise Refused(Phrase.GONE_AWAY, days=0)


@cases.takes(Away, _may_go_away)
def away(visit: Visit, action: Away) -> Done:
    """Stop the actor's clock for some days or, with none, start it again."""
    deal, number = my_seat(visit)
    seat = deal.seats[number]
    if number == deal.round.turn:
        turns.hold_turn(visit, deal)
    if action.days:
        seat.away, seat.away_until = True, visit.now + action.days * DAY
    else:
        seat.come_back(visit.now)
    visit.tell(AbsenceChanged(seat.player))
    return Done(Note(Phrase.GONE_AWAY, {"days": action.days}))
