"""Who may do what."""

from zkbot.games.core.room import Refused
from zkbot.games.core.visit import Visit
from zkbot.values.notes import Phrase


def is_admin(visit: Visit) -> bool:
    return visit.request.admin or visit.group.solo


def is_opener(visit: Visit) -> bool:
    return visit.open_game is not None and visit.game.opener == visit.my_id


def require_admin(visit: Visit) -> None:
    if not is_admin(visit):
        raise Refused(Phrase.ADMINS_ONLY)


def require_opener(visit: Visit) -> None:
    if not (is_admin(visit) or is_opener(visit)):
        raise Refused(Phrase.OPENER_OR_ADMIN)


def require_seat(visit: Visit) -> None:
    if visit.my_id not in visit.game.queue:
        raise Refused(Phrase.NOT_SEATED if visit.request.person else Phrase.ANONYMOUS)
