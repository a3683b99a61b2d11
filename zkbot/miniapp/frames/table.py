"""The frame that shows a table, to a player or an onlooker."""

from zkbot.miniapp.frames import between, hand, log
from zkbot.miniapp.frames.parts import Json, plain, texts
from zkbot.miniapp.tables import Sight
from zkbot.presenting import cards
from zkbot.presenting import table as tables
from zkbot.presenting.names import Names, group_title, voice
from zkbot.presenting.offers import Offers
from zkbot.rules.views import PublicView
from zkbot.values.views import HandView, LobbyView, TableView, Venue
from zkbot.wording.catalogue import Catalogue


def view(sight: Sight) -> Json:
    venue, seen = sight.venue, sight.view
    words, names = voice(venue)
    common: Json = {
        "language": venue.options.language,
        "title": _title(venue, words),
        "standings": sight.player is not None and not venue.solo,
    }
    if isinstance(seen, LobbyView):
        offers = Offers(seen, sight.offers, words, names)
        return {"type": "lobby", **common, **between.lobby(seen, offers, sight.player, words, names)}

    mine, table = (seen, seen.table) if isinstance(seen, HandView) else (None, seen)
    # A seat's own view counts a drawn card that is still secret, so only the one who drew it gets that.
    public = mine.mine.public if mine and mine.mine.just_drew else table.public
    outcome, offers = sight.outcome, Offers(table, sight.offers, words, names)
    seated = not mine.unseated if mine else sight.player in set(table.waiting) - set(table.queued)
    seats, deadline = tables.seats(table, public, words, names), tables.running_deadline(table)
    return {
        "type": "table",
        **common,
        "stamp": table.stamp,
        "seats": [_seat(seat, count, words) for seat, count in zip(seats, public.counts, strict=True)],
        **middle(public, words, table.turned_up),
        "status": str(tables.whose_turn(table, words, names)),
        "paused": table.paused,
        "deadline": deadline.timestamp() if deadline else None,
        "pace": venue.options.pace,
        "notes": _notes(table, seats, sight.player, words, names),
        "log": log.lines(table, sight.logged, words, names),
        "hand": hand.hand(mine, offers, words) if mine else None,
        "result": between.result(venue, outcome, offers, sight.player, seated, words, names)
        if outcome
        else None,
    }


def _title(venue: Venue, words: Catalogue) -> str:
    title = words.plain("app-title") if venue.solo else group_title(venue.title, words)
    # First, since a long title is cut short.
    return f"{words.plain('table-named', table=venue.table)} · {title}" if venue.named else title


def middle(public: PublicView, words: Catalogue, turned_up: bool) -> Json:
    """Shows the talon and the top card. The pile's depth could give away a draw that is still secret."""
    situation = cards.situation(public, words, turned_up)
    wish = public.wish if public.turn is not None else None
    return {
        "turn": public.turn,
        "top": str(public.top),
        "talon": public.talon,
        "talon_label": str(tables.talon(public, words)),
        "wish": {"value": str(wish), "sign": cards.sign(wish)} if wish else None,
        "owed": public.threat.owed if public.threat else None,
        "situation": texts(*situation.lines),
        # Plain suit and rank need no words: the cards that fit are raised.
        "asks": plain(situation.demand or (situation.top if situation.harmless else None)),
    }


def _seat(seat: tables.Seat, count: int, words: Catalogue) -> Json:
    mark = plain(seat.mark or seat.place) or (words.plain("app-away") if seat.away else None)
    return {
        "name": seat.name,
        "cards": count,
        "playing": seat.held is not None,
        "mark": mark,
        "label": " · ".join(texts(seat.name, seat.held, mark)),
    }


def _notes(
    table: TableView, seats: list[tables.Seat], me: int | None, words: Catalogue, names: Names
) -> list[str]:
    notes = tables.notes(table, words, names)
    return texts(
        tables.onlookers_note(table, me, words),
        notes.proposal,
        notes.stopping,
        *(f"{seat.name}: {seat.away}" for seat in seats if seat.away),
        None if me in table.queued else notes.queue,
        notes.beers,
        None if table.public.turn is None else notes.practice,  # The result says so itself.
    )
