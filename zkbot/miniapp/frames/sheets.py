"""What is one tap away from the table: the rules, the standings and the replay."""

from collections import deque
from dataclasses import replace

from zkbot.league.tally import PROVISIONAL_ROUNDS, Ranked
from zkbot.miniapp.frames.log import UNSIGNED
from zkbot.miniapp.frames.parts import Json, say, text_lines
from zkbot.miniapp.frames.table import middle
from zkbot.miniapp.tables import Finished, Sight
from zkbot.rules import record
from zkbot.rules.views import public_view
from zkbot.screens import guides, moves
from zkbot.screens.catalogue import Catalogue
from zkbot.screens.league import win_rate
from zkbot.screens.names import Names, voice
from zkbot.values.buttons import ALL_TIME, THIS_MATCH, Page
from zkbot.values.pages import LeaderboardView, MenuView
from zkbot.values.views import HandView, LobbyView, Venue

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


def standings(view: LeaderboardView) -> Json:
    words, names = voice(view.venue)
    title = {ALL_TIME: "board-all-time", THIS_MATCH: "board-match"}.get(view.scope, "board-season")
    scopes = {THIS_MATCH: "button-match"} if view.venue.options.rules.has_match else {}
    scopes |= {view.season: "button-season", ALL_TIME: "button-all-time"}
    provisional = any(row.tally.provisional for row in view.rows)
    notes = (
        say(words, "board-dealer", name=names(view.dealer)) if view.dealer else None,
        say(words, "board-legend" if view.sizes else "board-legend-no-match") if view.rows else None,
        say(words, "board-provisional", rounds=PROVISIONAL_ROUNDS) if provisional else None,
        None if view.rows else say(words, "board-empty"),
    )
    return {
        "type": "standings",
        "title": say(words, title, season=view.scope, rounds=view.rounds),
        "scope": view.scope,
        "scopes": [{"scope": scope, "label": say(words, key)} for scope, key in scopes.items()],
        "page": view.paging.page,
        "pages": view.paging.pages,
        "rows": [_standing(row, view.sizes.get(row.player), words, names) for row in view.rows],
        "notes": [note for note in notes if note],
    }


def _standing(row: Ranked, size: int | None, words: Catalogue, names: Names) -> Json:
    tally = row.tally
    details = say(words, "board-details", rounds=tally.rounds, rate=win_rate(tally), last=tally.last)
    return {
        "rank": row.rank,
        "name": names(row.player),
        "lesni": tally.lesni,
        "rating": f"{tally.rating}?" if tally.provisional else str(tally.rating),
        "details": details if size is None else f"{details} · 🃏\u00a0{size}",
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
