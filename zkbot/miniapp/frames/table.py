"""The frame that shows a table, to a player or an onlooker."""

from zkbot.miniapp.frames import company, hand, log, results
from zkbot.miniapp.frames.chairs import chairs
from zkbot.miniapp.frames.offers import offers
from zkbot.miniapp.frames.parts import Json, person, plain, texts
from zkbot.miniapp.views import RoundSight, Sight
from zkbot.presenting import cards
from zkbot.presenting import table as tables
from zkbot.presenting.names import Names, group_title, table_name, voice
from zkbot.rules.fit import owed_for
from zkbot.rules.views import PublicView
from zkbot.values.views import Venue
from zkbot.wording.catalogue import Catalogue


def view(sight: Sight) -> Json:
    venue = sight.venue
    words, names = voice(venue)
    common: Json = {
        "language": venue.options.language,
        "title": _title(venue, words),
        "setup": company.setup_line(venue, words),
        "offers": offers(sight, words, names),
        "reactions": company.reactions(sight),
        "standings": not venue.solo,
        "chairs": chairs(sight.lobby, sight, words, names) if sight.lobby else None,
    }
    if sight.round is None:
        return {"type": "lobby", **common}
    return {"type": "table", **common, **_round(sight.round, sight, words, names)}


def _round(round: RoundSight, sight: Sight, words: Catalogue, names: Names) -> Json:
    table, mine = round.table, round.hand
    # A seat's own view counts a drawn card that is still secret, so only the one who drew it gets that.
    public = mine.mine.public if mine and mine.mine.just_drew else table.public
    seats, deadline = tables.seats(table, public, words, names), tables.running_deadline(table)
    return {
        "stamp": table.stamp,
        "seats": [
            person(table.players[number], names, sight.player)
            | _seat(seat, public.counts[number], words)
            | {"dealer": number == round.dealer}
            for number, seat in enumerate(seats)
        ],
        **middle(public, words, table.turned_up),
        "status": company.who_paused(table, words, names)
        if table.paused
        else str(tables.whose_turn(table, words, names)),
        "paused": table.paused,
        "deadline": deadline.timestamp() if deadline else None,
        "pace": sight.venue.options.pace,
        "notes": _notes(round, sight, seats, words, names),
        "log": log.lines(table, round.logged, words, names),
        "hand": hand.hand(mine, round.missed, sight.previous is None, words) if mine else None,
        "result": results.result(sight.venue, round.outcome, sight.player) if round.outcome else None,
        "previous": sight.previous is not None and round.outcome is None,
    }


def _title(venue: Venue, words: Catalogue) -> str:
    title = words.plain("app-title") if venue.solo else group_title(venue.title, words)
    # First, since a long title is cut short.
    return " · ".join(texts(table_name(venue, words), title))


def middle(public: PublicView, words: Catalogue, turned_up: bool) -> Json:
    """Shows the talon and the top card. The pile's depth could give away a draw that is still secret."""
    situation = cards.situation(public, words, turned_up)
    owed = owed_for(public.top) if situation.harmless else None
    harmless = None if owed is None else words.plain("app-harmless", owed=owed)
    wish = public.wish if public.turn is not None else None
    return {
        "turn": public.turn,
        "top": str(public.top),
        "talon": public.talon,
        "talon_label": str(tables.talon(public, words)),
        "wish": hand.wish_sign(wish, words) if wish else None,
        "owed": public.threat.owed if public.threat else None,
        "situation": texts(*situation.lines),
        # Suit, rank and a wish need no words: the wish is shown, and the cards that fit are raised.
        "asks": plain(situation.demand) if public.threat else harmless,
    }


def _seat(seat: tables.Seat, count: int, words: Catalogue) -> Json:
    mark = plain(seat.mark or seat.place) or (words.plain("app-away") if seat.away else None)
    return {
        "cards": count,
        "playing": seat.held is not None,
        "mark": mark,
        "label": " · ".join(texts(seat.name, seat.held, mark)),
    }


def _notes(
    round: RoundSight, sight: Sight, seats: list[tables.Seat], words: Catalogue, names: Names
) -> list[str]:
    table, me, stopping = round.table, sight.player, None
    notes = tables.notes(table, words, names)
    if table.stop_votes and sight.company.stoppers:
        name, (agreed, total) = names(sight.company.stoppers[0]), table.stop_votes
        stopping = words.plain("app-stopping", name=name, agreed=agreed, total=total)
    return texts(
        tables.onlookers_note(table, me, words),
        notes.proposal,
        stopping,
        *(f"{seat.name}: {seat.away}" for seat in seats if seat.away),
        None if me in table.waiting else notes.joining,
        None if me in table.queued else notes.queue,
        None if me in table.elsewhere else notes.elsewhere,
        notes.beers,
        None if round.outcome else notes.practice,  # The result says so itself.
    )
