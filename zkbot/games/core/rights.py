"""The conditions that offers are made of. Each `require_…` refuses with its reason."""

from zkbot.games.core.answers import Refused
from zkbot.games.core.visit import Visit
from zkbot.store.snapshot import Deal, Game
from zkbot.values.actions import Stamped, Yes
from zkbot.values.notes import Phrase


def is_admin(visit: Visit) -> bool:
    return visit.actor.admin or visit.group.solo


def is_opener(visit: Visit) -> bool:
    return visit.open_game is not None and visit.game.opener == visit.my_id


def require_admin(visit: Visit) -> None:
    if not is_admin(visit):
        raise Refused(Phrase.ADMINS_ONLY, unlisted=_may_be_a_hidden_admin(visit))


def require_opener(visit: Visit) -> None:
    if not (is_admin(visit) or is_opener(visit)):
        raise Refused(Phrase.OPENER_OR_ADMIN, unlisted=_may_be_a_hidden_admin(visit))


def _may_be_a_hidden_admin(visit: Visit) -> int:
    """1 if Telegram does not list the actor in the group, which is how it hides an anonymous admin."""
    return int(visit.actor.person is not None and not visit.actor.member)


def require_asker(visit: Visit, yes: Yes) -> None:
    if yes.asker != visit.my_id:
        raise Refused(Phrase.NOT_YOURS)


def require_seat(visit: Visit) -> None:
    """Refuse whoever is neither seated nor in the queue."""
    if visit.my_id not in visit.game.queue:
        raise Refused(Phrase.NOT_SEATED if visit.actor.person else Phrase.ANONYMOUS)


def my_seat(visit: Visit) -> tuple[Deal, int]:
    """The running round and the actor's seat in it. Refuses whoever was not dealt in."""
    deal = visit.deal
    seat = deal.seat_of(visit.my_id)
    if seat is None:
        raise Refused(Phrase.NOT_PLAYING if visit.actor.person else Phrase.ANONYMOUS)
    return deal, seat


def require_this_table(visit: Visit, stamp: int) -> None:
    """Refuse a stamp from a game that stood here before."""
    if not visit.game.opened <= stamp <= visit.stamp:
        raise Refused(Phrase.STALE)


def require_this_round(visit: Visit, stamp: int) -> None:
    if stamp != visit.stamp:
        raise Refused(Phrase.STALE)


def require_between_rounds(visit: Visit, action: Stamped) -> Game:
    require_this_round(visit, action.stamp)
    if visit.game.running:
        raise Refused(Phrase.ROUND_RUNNING)
    return visit.game
