"""Between rounds: the chairs for the next one."""

from zkbot.miniapp.frames import cup
from zkbot.miniapp.frames.parts import Json, person, tap, texts
from zkbot.miniapp.views import Sight
from zkbot.presenting import lobby as lobbies
from zkbot.presenting.names import Names
from zkbot.rules.cards import MAX_SEATS, MIN_SEATS
from zkbot.values.actions import Join
from zkbot.values.views import LobbyView
from zkbot.wording.catalogue import Catalogue


def chairs(view: LobbyView, sight: Sight, words: Catalogue, names: Names) -> Json:
    if sight.cup:
        return cup.instead_of_chairs(sight.cup)
    told, me = lobbies.lobby(view, words, names), sight.player
    details = {each.player: str(each.detail) for each in told.seated} | dict.fromkeys(view.unsure, "❔")
    shown = list(details)[:MAX_SEATS]
    first = sight.round is None  # Later, the result above the chairs says the rest.
    mine = lobbies.onlookers_note(view, me, words) if me in (*view.waiting, *view.elsewhere) else None
    return {
        "seated": [
            {
                **person(player, names, me),
                "detail": details[player],
                "dealer": player == view.dealer,
                "unsure": player not in view.seated,
            }
            for player in shown
        ],
        "free": 0 if view.venue.solo else MAX_SEATS - len(shown),
        "join": next((tap(action) for action in sight.offers if isinstance(action, Join)), None),
        "notes": texts(
            mine or told.queue,
            words.plain("app-unsure", names=str(told.unsure)) if told.unsure else None,
            *(told.length if first else ()),
            told.last_round if first else None,
            told.practice if first else None,
            told.advice if len(view.seated) < MIN_SEATS or (first and me in view.seated) else None,
        ),
    }
