"""A round as everyone sees it: the seats, the notes below them, and whose turn it is."""

from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from zkbot.presenting.names import Names
from zkbot.presenting.text import Text, say
from zkbot.rules.views import PublicView
from zkbot.values.actions import Agree, StandIn
from zkbot.values.views import TableView
from zkbot.wording.catalogue import Catalogue


class SeatState(Enum):
    ON_TURN = auto()
    WAITING = auto()
    LESNI = auto()
    OUT = auto()
    RESIGNED = auto()
    REMOVED = auto()


class Seat(NamedTuple):
    name: str
    state: SeatState
    held: Text | None = None  # How many cards, while the seat is still in.
    place: Text | None = None  # Once it has gone out.
    mark: Text | None = None  # LESNÍ, resigned, removed or played by a stand-in.
    away: Text | None = None


class Notes(NamedTuple):
    """What else there is to say of the round, the most needed first."""

    talon: Text
    beers: Text | None
    proposal: Text | None
    may_agree: Text | None
    stopping: Text | None
    absent: Text | None
    joining: Text | None
    queue: Text | None
    elsewhere: Text | None
    practice: Text | None


def seats(view: TableView, public: PublicView, words: Catalogue, names: Names) -> list[Seat]:
    """`public` is the viewer's: it differs from the table's while they decide on a drawn card."""
    return [_seat(view, public, seat, words, names(player)) for seat, player in enumerate(view.players)]


def _seat(view: TableView, public: PublicView, seat: int, words: Catalogue, name: str) -> Seat:
    if seat in public.out:
        place = say(words, "seat-place", place=public.out.index(seat) + 1)
        if view.has_lesni(seat):
            return Seat(name, SeatState.LESNI, place=place, mark=say(words, "seat-lesni"))
        return Seat(name, SeatState.OUT, place=place)
    if seat in public.resigned:
        state = SeatState.REMOVED if seat in view.removed else SeatState.RESIGNED
        return Seat(name, state, mark=gave_up(seat in view.removed, words))
    until = view.away.get(seat)
    return Seat(
        name,
        SeatState.ON_TURN if seat == public.turn else SeatState.WAITING,
        held=say(words, "seat-held", cards=public.counts[seat]),
        mark=say(words, "seat-stand-in") if seat in view.stand_ins else None,
        away=say(words, "seat-away", day=until.day, month=until.month) if until else None,
    )


def gave_up(removed: bool, words: Catalogue) -> Text:
    return say(words, "seat-removed" if removed else "seat-resigned")


def notes(view: TableView, words: Catalogue, names: Names) -> Notes:
    dealer, votes, proposal = view.public.rules.dealer, view.stop_votes, None
    if view.shuffler is not None:
        name, agreed, total = names(view.players[view.shuffler]), len(view.agreed), len(view.public.still_in)
        proposal = say(words, "table-proposal", name=name, agreed=agreed, total=total, dealer=dealer)
    joining = [player for player in view.waiting if player not in view.queued]
    offered = set(map(type, view.offers))
    return Notes(
        talon=talon(view.public, words),
        beers=say(words, "table-beers", shots=view.beers) if view.beers else None,
        proposal=proposal,
        may_agree=say(words, "table-may-agree", dealer=dealer) if Agree in offered and not proposal else None,
        stopping=say(words, "table-stop-proposed", agreed=votes[0], total=votes[1]) if votes else None,
        absent=say(words, "table-absent") if StandIn in offered else None,
        joining=say(words, "table-next", names=names.listed(joining)) if joining else None,
        queue=queue(view.queued, words, names),
        elsewhere=say(words, "table-elsewhere", names=names.listed(view.elsewhere))
        if view.elsewhere
        else None,
        practice=say(words, "table-practice") if view.practice and not view.venue.solo else None,
    )


def talon(public: PublicView, words: Catalogue) -> Text:
    return say(words, "table-talon", cards=public.talon)


def queue(players: tuple[int, ...], words: Catalogue, names: Names) -> Text | None:
    return say(words, "table-waiting", names=names.numbered(players)) if players else None


def onlookers_note(view: TableView, me: int | None, words: Catalogue) -> Text | None:
    """Tells someone who was not dealt in where they stand."""
    if me in view.queued:
        return say(words, "note-in-queue", place=view.queued.index(me) + 1)
    if me in view.elsewhere:
        return say(words, "note-after-your-round")
    if me in view.waiting:
        return say(words, "note-joined-next")
    return None if me in view.players else say(words, "app-watching")


def whose_turn(view: TableView, words: Catalogue, names: Names) -> Text:
    if view.public.turn is None:
        return say(words, "table-over")
    name = names(view.players[view.public.turn])
    return say(words, "table-paused" if view.paused else "table-turn", name=name)


def running_deadline(view: TableView) -> datetime | None:
    """Gives the end of the turn, unless the clock stands."""
    return None if view.paused or view.public.turn in (None, *view.away) else view.deadline
