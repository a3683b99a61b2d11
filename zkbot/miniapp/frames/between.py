"""Between rounds: the lobby, and the result of the last one."""

from zkbot.miniapp.frames.parts import Json, button, tap, texts
from zkbot.presenting import lobby as lobbies
from zkbot.presenting import result as results
from zkbot.presenting.names import Names
from zkbot.rules.cards import MIN_SEATS
from zkbot.values.actions import Act
from zkbot.values.views import LobbyView, Outcome, Venue
from zkbot.wording.catalogue import Catalogue


def lobby(view: LobbyView, me: int | None, words: Catalogue, names: Names) -> Json:
    told = lobbies.lobby(view, words, names)
    deal = button(words.plain("button-deal"), tap(Act.DEAL, view.stamp), "success")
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
        "deal": deal if me in view.seated and len(view.seated) >= MIN_SEATS else None,
    }


def result(
    venue: Venue, outcome: Outcome, me: int | None, seated: bool, words: Catalogue, names: Names
) -> Json:
    told = results.result(venue, outcome, words, names)
    deal = button(words.plain("button-next-round"), tap(Act.DEAL, outcome.stamp), "success")
    lesni = {told.lesni: words.plain("app-lesni")}
    return {
        "headline": str(told.headline),
        "rows": [
            _row(each.name, str(each.detail or lesni.get(each.player, "")), each.player == me)
            for each in told.places
        ],
        "match": texts(*told.match),
        "notes": texts(*told.notes, None if seated or me in outcome.queue else words.plain("app-watching")),
        "deal": deal if seated else None,
        "replay": me is not None,
    }


def _row(name: str, detail: str, me: bool) -> Json:
    return {"name": name, "detail": detail, "me": me}
