"""Showing a page to whoever asked, in a new message or in the tapped one."""

from zkbot.chat.core.posting import post
from zkbot.chat.core.request import ChatVisit
from zkbot.games.core.answers import Refused
from zkbot.store import outbox
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.values.buttons import Page
from zkbot.values.notes import Phrase


def show(visit: ChatVisit, page: Page, first: int = 0, second: int = 0, *, in_place: bool = False) -> None:
    if in_place and (tapped := visit.request.message_id):
        turn(visit, tapped, page, first, second)
    else:
        post(
            visit,
            Kind.PAGE,
            f"page:{page}:{first}",
            Priority.REPLY,
            Payload(page=page, numbers=(first, second)),
        )


def turn(visit: ChatVisit, message_id: int, page: Page, first: int, second: int) -> None:
    """Show the page in a message that holds another one."""
    showing = outbox.showing_in(visit.conn, visit.request.chat_id, message_id)
    if any(each.kind != Kind.PAGE for each in showing):
        raise Refused(Phrase.STALE)  # That menu has become a game.
    key = f"turn:{page}:{visit.my_id}"  # One member's taps merge, but never swallow another's.
    post(visit, Kind.PAGE, key, Priority.HAND, Payload(page=page, numbers=(first, second)), into=message_id)
