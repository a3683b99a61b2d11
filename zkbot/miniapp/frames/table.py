"""The frame that shows a table, to a player or an onlooker."""

from zkbot.miniapp.frames import between, hand, log
from zkbot.miniapp.frames.parts import Json, say, text_lines
from zkbot.miniapp.tables import Sight
from zkbot.presenting.names import Names, group_title, voice
from zkbot.rules.fit import owed_for
from zkbot.rules.views import PublicView
from zkbot.screens import cards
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
        return {"type": "lobby", **common, **between.lobby(seen, sight.player, words, names)}

    mine, table = (seen, seen.table) if isinstance(seen, HandView) else (None, seen)
    # A seat's own view counts a drawn card that is still secret, so only the one who drew it gets that.
    public = mine.mine.public if mine and mine.mine.just_drew else table.public
    outcome = sight.outcome or (mine.outcome if mine else None)
    seated = not mine.unseated if mine else sight.player in set(table.waiting) - set(table.queued)
    running = table.deadline and not table.paused and public.turn not in (None, *table.away)
    return {
        "type": "table",
        **common,
        "stamp": table.stamp,
        "seats": [_seat(table, public, seat, words, names) for seat in range(len(table.players))],
        **middle(public, words, table.turned_up),
        "status": _status(table, words, names),
        "paused": table.paused,
        "deadline": table.deadline.timestamp() if table.deadline and running else None,
        "pace": venue.options.pace,
        "notes": _notes(table, sight.player, words, names),
        "log": log.lines(table, sight.logged, words, names),
        "hand": hand.hand(mine, words, names) if mine else None,
        "result": between.result(table, outcome, sight.player, seated, words, names) if outcome else None,
    }


def _title(venue: Venue, words: Catalogue) -> str:
    title = say(words, "app-title") if venue.solo else group_title(venue.title, words)
    # First, since a long title is cut short.
    return f"{say(words, 'table-named', table=venue.table)} · {title}" if venue.named else title


def middle(public: PublicView, words: Catalogue, turned_up: bool) -> Json:
    """Of the pile only its top: its depth would show a draw that turned it over and is still secret."""
    live = public.turn is not None
    situation = text_lines(cards.situation(public, words, turned_up))
    asks = None  # Plain suit and rank need no words: the cards that fit are raised.
    if live and (public.threat or public.wish):
        asks = situation[1]
    elif live and owed_for(public.top) is not None:
        asks = situation[0]  # That it threatens no one now.
    return {
        "turn": public.turn,
        "top": str(public.top),
        "talon": public.talon,
        "talon_label": say(words, "table-talon", cards=public.talon),
        "wish": {"value": str(public.wish), "sign": cards.sign(public.wish)}
        if public.wish and live
        else None,
        "owed": public.threat.owed if public.threat else None,
        "situation": situation,
        "asks": asks,
    }


def _seat(table: TableView, public: PublicView, seat: int, words: Catalogue, names: Names) -> Json:
    name, count = names(table.players[seat]), public.counts[seat]
    mark: str | None
    if seat in public.out:
        place = public.out.index(seat) + 1
        mark = say(words, "app-lesni") if table.has_lesni(seat) else say(words, "app-place", place=place)
    elif seat in public.resigned:
        mark = say(words, "app-removed" if seat in table.removed else "app-resigned")
    elif seat in table.stand_ins:
        mark = say(words, "app-stand-in")
    else:
        mark = say(words, "app-away") if seat in table.away else None
    playing = seat in public.still_in
    label = say(words, "seat", mark="", name=name, cards=count) if playing else name
    return {
        "name": name,
        "cards": count,
        "playing": playing,
        "mark": mark,
        "label": f"{label} · {mark}" if mark else label,
    }


def _status(table: TableView, words: Catalogue, names: Names) -> str:
    if table.public.turn is None:
        return say(words, "table-over")
    name = names(table.players[table.public.turn])
    return say(words, "table-paused" if table.paused else "table-turn", name=name)


def _notes(table: TableView, me: int | None, words: Catalogue, names: Names) -> list[str]:
    notes, dealer = [], table.public.rules.dealer
    if me in table.queued:
        notes.append(say(words, "note-in-queue", place=table.queued.index(me) + 1))
    elif me in table.waiting:
        notes.append(say(words, "note-joined-next"))
    elif me not in table.players:
        notes.append(say(words, "app-watching"))
    if table.shuffler is not None:
        name, total = names(table.players[table.shuffler]), len(table.public.still_in)
        notes.append(
            say(words, "table-proposal", name=name, agreed=len(table.agreed), total=total, dealer=dealer)
        )
    if table.stop_votes:
        notes.append(say(words, "table-stop-proposed", agreed=table.stop_votes[0], total=table.stop_votes[1]))
    for seat, until in table.away.items():
        away = say(words, "seat-away", day=until.day, month=until.month)
        notes.append(f"{names(table.players[seat])}: {away}")
    if table.queued and me not in table.queued:
        notes.append(say(words, "table-waiting", names=names.numbered(table.queued)))
    if table.beers:
        notes.append(say(words, "table-beers", shots=table.beers))
    return notes
