"""What players can do about time in a slow game: nudge whoever is on turn, and be away."""

import re

from zkbot.games.clock import reminders
from zkbot.games.core.arguments import pressed, require_this_round
from zkbot.games.core.room import Refused, question_key
from zkbot.games.core.visit import Visit
from zkbot.games.table import turns
from zkbot.games.table.hands import my_seat, show_up
from zkbot.store import players
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.store.snapshot import Deal
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import DAY, Notices
from zkbot.values.typed import fold

LONGEST_ABSENCE = 7  # Days, once a round.
_OFFERED = (1, 3, LONGEST_ABSENCE)
_DAYS = re.compile(r"([0-9]{1,3}) ?(?:d|den|dny|dni|dnu|days?)?")
_SPELT = {"tyden": LONGEST_ABSENCE, "week": LONGEST_ABSENCE, "den": 1, "zpet": 0, "zpatky": 0, "back": 0}


def more(visit: Visit) -> None:
    deal, number = _in_a_slow_round(visit)
    seat, stamp = deal.seats[number], visit.stamp
    offered = (0,) if seat.away else () if seat.away_until else _OFFERED
    buttons = (actions.Nudge(stamp).data(visit), *(actions.Away(stamp, days).data(visit) for days in offered))
    payload = Payload(note=Note(Phrase.MORE, people={"name": seat.player}, buttons=buttons))
    private_chat = visit.request.chat_id if visit.request.private else None
    key = question_key(Act.MORE, seat.player)
    visit.post(Kind.QUESTION, key, Priority.HAND, payload, player=seat.player, private_chat=private_chat)


def nudge(visit: Visit) -> Note:
    deal, number = _in_a_slow_round(visit)
    seat = deal.on_turn
    if number == deal.round.turn or seat.by_computer or seat.away or deal.paused or not visit.waking_hours:
        raise Refused(Phrase.NO_NUDGE)
    if players.get(visit.conn, seat.player).notices == Notices.NONE:
        raise Refused(Phrase.NO_NUDGE)
    if visit.now - seat.nudged_at < DAY:
        raise Refused(Phrase.NUDGED_TODAY)
    seat.nudged_at, deal.clock.reminders = visit.now, max(deal.clock.reminders, 1)
    reminders.remind(visit, deal)
    visit.withdraw(question_key(Act.MORE, visit.sender.id))
    if not visit.request.tapped:
        visit.announce(Note(Phrase.NUDGED))
    return Note(Phrase.NUDGED)


def away_by_command(visit: Visit) -> Note | None:
    typed = "" if visit.request.tapped else fold(visit.request.text)
    if not typed:
        more(visit)
        return None
    days = int(found[1]) if (found := _DAYS.fullmatch(typed)) else _SPELT.get(typed, -1)
    visit.announce(_go_away(visit, days), about=visit.my_id)
    return None


def away(visit: Visit) -> Note:
    return _go_away(visit, pressed(visit, actions.Away).days)


def _go_away(visit: Visit, days: int) -> Note:
    """With no days, come back."""
    deal, number = _in_a_slow_round(visit)
    seat = deal.seats[number]
    if not 0 <= days <= LONGEST_ABSENCE:
        raise Refused(Phrase.BAD_AWAY)
    if days and seat.away_until:
        raise Refused(Phrase.AWAY_ONCE)
    show_up(visit, deal, number)
    if number == deal.round.turn and (days or seat.away):
        turns.hold_turn(visit, deal)
    if days:
        seat.away, seat.away_until = True, visit.now + days * DAY
    else:
        seat.come_back(visit.now)
    visit.touch_table()
    visit.withdraw(question_key(Act.MORE, seat.player))
    return Note(Phrase.GONE_AWAY, {"days": days})


def _in_a_slow_round(visit: Visit) -> tuple[Deal, int]:
    require_this_round(visit)
    deal, number = my_seat(visit)
    if visit.options.live or visit.group.solo:
        raise Refused(Phrase.SLOW_GAMES_ONLY)
    if not deal.round.is_in(number):
        raise Refused(Phrase.NOT_PLAYING)
    return deal, number
