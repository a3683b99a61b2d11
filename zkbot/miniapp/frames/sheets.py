"""What is one tap away from the table: the rules, the standings and the replay."""

from collections import deque
from dataclasses import replace

from zkbot.league.tally import Ranked
from zkbot.miniapp.frames.log import UNSIGNED
from zkbot.miniapp.frames.parts import Json, say, text_lines
from zkbot.miniapp.frames.table import middle
from zkbot.miniapp.tables import Finished, Sight
from zkbot.presenting.names import Names, voice
from zkbot.rules import record
from zkbot.rules.views import public_view
from zkbot.screens import board, guides, moves
from zkbot.values.buttons import Page
from zkbot.values.pages import LeaderboardView, MenuView
from zkbot.values.views import HandView, LobbyView, Venue
from zkbot.wording.catalogue import Catalogue

REPLAY_STEPS = 1000  # Of a longer round only the end is sent.


def rules(sight: Sight) -> Json:
    venue, view = sight.venue, sight.view
    if not isinstance(view, LobbyView):  # A round keeps the rules that it was dealt with.
        dealt = (view.table if isinstance(view, HandView) else view).public.rules
        venue = replace(venue, options=replace(venue.options, rules=dealt))
    words, house = Catalogue(venue.options.language), venue.options.rules.named()
    title, *sections = guides.rules(MenuView(replace(venue, named=False), Page.RULES)).text.split("\n\n")
    return {
        "type": "rules",
        "title": title.striptags(),
        "crib": [
            {
                "cards": shown,
                "name": say(words, f"crib-{key}"),
                "text": say(words, f"crib-{key}-text", **house),
            }
            for key, shown in guides.CRIB_CARDS.items()
        ],
        "sections": [text_lines(section) for section in sections],
    }


def standings(view: LeaderboardView, user: int) -> Json:
    words, names = voice(view.venue)
    notes = (None if view.rows else words("board-empty"), board.footing(view, words, names))
    title, _, extent = board.title(view, words).striptags().partition(" · ")
    dealing = any(board.cards_next(view, row.player) is not None for row in view.rows)
    columns = ("app-player", board.ORDERS[view.order], "app-rounds", *["app-cards-next"] * dealing)
    return {
        "type": "standings",
        "title": title,
        "extent": extent,
        "scope": view.scope,
        "scopes": [{"scope": scope, "label": say(words, key)} for scope, key in board.scopes(view).items()],
        "order": str(view.order),
        "orders": [{"order": str(order), "label": say(words, key)} for order, key in board.ORDERS.items()],
        "page": view.paging.page,
        "pages": view.paging.pages,
        "columns": [say(words, key) for key in columns],
        "rows": [_standing(view, row, user, words, names) for row in view.rows],
        "notes": [note.striptags() for note in notes if note],
    }


def _standing(view: LeaderboardView, row: Ranked, user: int, words: Catalogue, names: Names) -> Json:
    mark = board.mark(view, row.player, words)
    return {
        "rank": row.rank or None,
        "medal": board.earns_medal(view, row),
        "name": names(row.player),
        "mark": mark and mark.striptags(),
        "me": view.venue.names[row.player].user_id == user,
        "score": board.score(view, row.tally),
        "rounds": board.rounds(view, row.tally),
        "cards": board.cards_next(view, row.player),
    }


def replay(finished: Finished) -> Json:
    """With every hand face up, as in the record that any member can export."""
    words, names = voice(finished.venue)
    seats = [names(player) for player in finished.players]
    steps: deque[Json] = deque(maxlen=REPLAY_STEPS)
    before = None
    for round, events in record.replay(finished.record):
        public = public_view(round)
        if before is None:
            mover = finished.record.dealer
            told = [say(words, "lobby-dealer", name=seats[mover])]
        else:
            mover = events[0].seat if events else before.turn
            told = [
                moves.told(event, seats[event.seat], public, words, UNSIGNED).striptags() for event in events
            ]
        steps.append(
            {
                **middle(public, words, turned_up=before is None),
                "hands": [[str(card) for card in hand] for hand in round.hands],
                "mover": mover,
                "told": told or [say(words, "app-keeps", name=seats[mover])],
            }
        )
        before = round
    if before is None or not before.over:
        return withheld("replay", finished.venue)
    return {"type": "replay", "title": say(words, "app-replay"), "names": seats, "steps": list(steps)}


def withheld(sheet: str, venue: Venue) -> Json:
    text = say(Catalogue(venue.options.language), f"app-no-{sheet}")
    return {"type": "answer", "text": text, "refused": True, "hint": None}
