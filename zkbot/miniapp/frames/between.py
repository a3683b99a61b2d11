"""Between rounds: the lobby, and the result of the last one."""

from zkbot.miniapp.frames.parts import Json, button, texts
from zkbot.presenting import lobby as lobbies
from zkbot.presenting import result as results
from zkbot.presenting.names import Names
from zkbot.presenting.offers import Offers
from zkbot.values.actions import DealNext
from zkbot.values.views import LobbyView, Outcome, Venue
from zkbot.wording.catalogue import Catalogue


def lobby(view: LobbyView, offers: Offers, me: int | None, words: Catalogue, names: Names) -> Json:
    told = lobbies.lobby(view, words, names)
    return {
        "headline": words.plain("app-title"),
        "setup": str(told.setup),
        "rows": [_row(each.name, str(each.detail), each.player == me) for each in told.seated],
        "notes": texts(
            told.dealer,
            told.queue,
            told.last_round,
            told.practice,
            words.plain("app-unsure", names=str(told.unsure)) if told.unsure else None,
            lobbies.onlookers_note(view, me, words) or told.advice,
        ),
        "deal": _deal(offers),
    }


def result(
    venue: Venue,
    outcome: Outcome,
    offers: Offers,
    me: int | None,
    seated: bool,
    words: Catalogue,
    names: Names,
) -> Json:
    told = results.result(venue, outcome, words, names)
    lesni = {told.lesni: words.plain("app-lesni")}
    return {
        "headline": str(told.headline),
        "rows": [
            _row(each.name, str(each.detail or lesni.get(each.player, "")), each.player == me)
            for each in told.places
        ],
        "match": texts(*told.match),
        "notes": texts(*told.notes, None if seated or me in outcome.queue else words.plain("app-watching")),
        "deal": _deal(offers),
        "replay": me is not None,
    }


def _deal(offers: Offers) -> Json | None:
    return next(map(button, offers.of(DealNext)), None)


def _row(name: str, detail: str, me: bool) -> Json:
    return {"name": name, "detail": detail, "me": me}
