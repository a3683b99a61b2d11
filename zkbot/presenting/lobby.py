"""A table before its deal."""

from typing import NamedTuple

from zkbot.presenting.length import Length, length
from zkbot.presenting.names import Names
from zkbot.presenting.options import pace_name, rules_in_short
from zkbot.presenting.table import queue
from zkbot.presenting.text import People, Text, say
from zkbot.rules.cards import MIN_SEATS
from zkbot.values.ids import is_computer
from zkbot.values.views import LobbyView
from zkbot.wording.catalogue import Catalogue


class Seated(NamedTuple):
    player: int
    name: str
    detail: Text  # A person's next hand or why they get none, or a computer's level.


class Lobby(NamedTuple):
    setup: Text
    length: Length
    seated: list[Seated]
    queue: Text | None
    unsure: People | None  # Those asked whether they are still here.
    dealer: Text | None
    last_round: Text | None
    practice: Text | None
    advice: Text


def lobby(view: LobbyView, words: Catalogue, names: Names) -> Lobby:
    rules, pace = rules_in_short(view.venue.options.rules, words), pace_name(view.venue.options.pace, words)
    practice = view.practice or any(map(is_computer, view.seated))
    return Lobby(
        setup=say(words, "lobby-setup", rules=rules, pace=pace),
        length=length(view.venue.options, view.seated, words),
        seated=[
            Seated(player, names(player), _detail(view, player, words))
            for player in (*view.seated, *view.elsewhere)
        ],
        queue=queue(view.waiting, words, names),
        unsure=names.mentions(view.unsure) if view.unsure else None,
        dealer=say(words, "lobby-dealer", name=names(view.dealer)) if view.dealer else None,
        last_round=say(words, "result-last-round") if 0 in view.sizes.values() else None,
        practice=say(words, "table-practice") if practice else None,
        advice=say(words, "lobby-ready" if len(view.seated) >= MIN_SEATS else "lobby-alone"),
    )


def onlookers_note(view: LobbyView, me: int | None, words: Catalogue) -> Text | None:
    """Tells someone without a seat where they stand."""
    if me in view.waiting:
        return say(words, "note-in-queue", place=view.waiting.index(me) + 1)
    if me in view.elsewhere:
        return say(words, "note-after-your-round")
    if me in view.unsure:
        return say(words, "note-gone-home")
    return None if me in view.seated else say(words, "app-watching")


def _detail(view: LobbyView, player: int, words: Catalogue) -> Text:
    if player in view.elsewhere:
        return say(words, "lobby-elsewhere")
    if is_computer(player):
        return say(words, "lobby-level", strong=int(player in view.strong))
    return say(words, "cards-held", cards=view.sizes.get(player, view.venue.options.rules.deal_size))
