"""What is one tap away from the table: the rules, the standings and the replay."""

from collections import deque
from dataclasses import replace

from zkbot.league.tally import Ranked
from zkbot.miniapp.frames.answers import nothing_yet
from zkbot.miniapp.frames.parts import Json, person, plain, texts
from zkbot.miniapp.frames.table import middle
from zkbot.miniapp.views import Replay, Sight
from zkbot.presenting import board, moves, rulebook
from zkbot.presenting.names import Names, voice
from zkbot.rules import record
from zkbot.rules.events import Happening
from zkbot.rules.views import public_view
from zkbot.values.pages import LeaderboardView
from zkbot.wording.catalogue import Catalogue

REPLAY_STEPS = 1000  # Of a longer round only the end is sent.


def rules(sight: Sight) -> Json:
    venue = sight.venue
    if sight.round and not sight.round.outcome:  # A round keeps the rules that it was dealt with.
        venue = replace(venue, options=replace(venue.options, rules=sight.round.table.public.rules))
    words, house = Catalogue(venue.options.language), venue.options.rules
    return {
        "type": "rules",
        "title": str(rulebook.title(house, words)),
        "crib": [row._asdict() for row in rulebook.crib(house, words)],
        "sections": [
            [line for text in section for line in str(text).splitlines()]
            for section in rulebook.sections(venue, words)
        ],
    }


def standings(view: LeaderboardView, user: int) -> Json:
    words, names = voice(view.venue)
    dealing = any(board.cards_next(view, row.player) is not None for row in view.rows)
    columns = ("app-player", board.ORDERS[view.order], "app-rounds", *["app-cards-next"] * dealing)
    return {
        "type": "standings",
        "title": str(board.title(view, words)),
        "extent": str(board.extent(view, words) or ""),
        "scope": view.scope,
        "scopes": [{"scope": scope, "label": words.plain(key)} for scope, key in board.scopes(view).items()],
        "order": str(view.order),
        "orders": [{"order": str(order), "label": words.plain(key)} for order, key in board.ORDERS.items()],
        "page": view.paging.page,
        "pages": view.paging.pages,
        "columns": [words.plain(key) for key in columns],
        "rows": [_standing(view, row, user, words, names) for row in view.rows],
        "notes": texts(None if view.rows else words.plain("board-empty"), board.footing(view, words, names)),
    }


def _standing(view: LeaderboardView, row: Ranked, user: int, words: Catalogue, names: Names) -> Json:
    return {
        "rank": row.rank or None,
        "medal": board.earns_medal(view, row),
        "name": names(row.player),
        "mark": plain(board.mark(view, row.player, words, names)),
        "me": view.venue.names[row.player].user_id == user,
        "score": board.score(view, row.tally),
        "rounds": board.rounds(view, row.tally),
        "cards": board.cards_next(view, row.player),
    }


def replay(played: Replay) -> Json:
    """Steps through a round with every hand face up, as in the record that any member can export."""
    words, names = voice(played.venue)
    outcome = played.outcome
    seats = [names(player) for player in outcome.seats]
    removed = {outcome.seats.index(each.player) for each in outcome.places if each.removed}
    marks = dict.fromkeys(outcome.timed_out, "app-timed-out") | dict.fromkeys(
        outcome.stood_in, "app-stood-in"
    )
    steps: deque[Json] = deque(maxlen=REPLAY_STEPS)
    before = None
    for number, (round, events) in enumerate(record.replay(played.record)):
        public = public_view(round)
        if before is None:
            mover = played.record.dealer
            told = [words.plain("lobby-dealer", name=seats[mover])]
        else:
            mover = events[0].seat if events else before.turn
            told = [
                words.plain("move-removed", name=seats[event.seat])
                if event.what is Happening.RESIGNS and event.seat in removed
                else moves.told(event, seats[event.seat], public, words, signed=False)
                for event in events
            ]
        steps.append(
            {
                **middle(public, words, turned_up=before is None),
                "hands": [[str(card) for card in hand] for hand in round.hands],
                "mover": mover,
                "told": told or [words.plain("app-keeps", name=seats[mover])],
                "mark": words.plain(marks[number]) if number in marks else None,
            }
        )
        before = round
    if before is None or not before.over:
        return nothing_yet(played.venue)
    players = [person(player, names, None) for player in outcome.seats]
    return {"type": "replay", "title": words.plain("app-replay"), "players": players, "steps": list(steps)}
