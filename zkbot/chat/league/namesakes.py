"""Offering „To jsem já“ to someone whom the league may hold as a guest."""

from zkbot.chat.core.posting import announce
from zkbot.chat.core.request import ChatVisit
from zkbot.games.league import guests
from zkbot.store import guests as stored_guests
from zkbot.values.actions import ClaimGuest, Forget, No
from zkbot.values.notes import Note, Phrase
from zkbot.values.views import Name


def my_namesake(visit: ChatVisit) -> int | None:
    """The guest of this group who may be the sender."""
    person = visit.actor.person
    if person is None or visit.actor.incognito or visit.group.solo:
        return None
    name = Name(person.first_name, person.last_name, person.user_id)
    return guests.namesake(visit.conn, visit.group.id, name, visit.my_id)


def greet(visit: ChatVisit) -> None:
    """Make the offer on someone's first tap or command, unless that is about being forgotten."""
    request = visit.request
    if request.private or visit.my_id in visit.group.at_tables or request.command in ("forgetme", "stats"):
        return
    if isinstance(request.action, ClaimGuest | Forget | No):
        return
    if stored_guests.any_unknown_to(visit.conn, visit.group.id, visit.my_id):
        offer(visit)


def offer(visit: ChatVisit) -> bool:
    """Make the offer if a guest fits. The sender becomes a member, and so is not greeted again."""
    if guest := my_namesake(visit):
        visit.enrol()
        people, buttons = {"name": visit.me, "guest": guest}, (ClaimGuest(guest).data(visit),)
        announce(visit, Note(Phrase.ARE_YOU_THE_GUEST, people=people, buttons=buttons), about=visit.me)
    return guest is not None
