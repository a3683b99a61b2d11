"""Showing a page to whoever asked, in a new message or in the tapped one."""

from zkbot.games.core.room import Refused
from zkbot.games.core.visit import Visit
from zkbot.store import outbox
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.values.buttons import Page
from zkbot.values.notes import Phrase


def show(visit: Visit, page: Page, first: int = 0, second: int = 0, *, in_place: bool = False) -> None:
    payload, tapped = Payload(page=page, numbers=(first, second)), visit.request.message_id
    if not in_place or not tapped:
        visit.post(Kind.PAGE, f"page:{page}:{first}", Priority.REPLY, payload)
        return
    if any(each.kind != Kind.PAGE for each in outbox.showing_in(visit.conn, visit.request.chat_id, tapped)):
        raise Refused(Phrase.STALE)  # That menu has become a game.
    key = f"turn:{page}:{visit.my_id}"  # One member's taps merge, but never swallow another's.
    visit.post(Kind.PAGE, key, Priority.HAND, payload, into=tapped)
