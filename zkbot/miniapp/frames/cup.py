"""A cup's standings: between its stages, and at its end."""

from zkbot.cup.state import Standing
from zkbot.miniapp.frames.parts import Json, person, player_of, texts
from zkbot.presenting.names import voice
from zkbot.values.cup import CupStandingsView
from zkbot.wording.catalogue import Catalogue


def score(standing: Standing, words: Catalogue) -> str:
    return words.plain("app-cup-score", lesni=standing.lesni, points=standing.points)


def instead_of_chairs(view: CupStandingsView) -> Json:
    """Give the standings in place of a lobby's chairs, as the next stage has yet to be drawn."""
    words, names = voice(view.venue)
    ranked = ", ".join(f"{each.rank}.\u00a0{names(each.player)}" for each in view.standings)
    notes = texts(words.plain("app-cup-standings", names=ranked) if ranked else None)
    return {"seated": [], "free": 0, "join": None, "notes": notes}


def cup_result(view: CupStandingsView, user: int) -> Json:
    assert view.ended is not None
    words, names = voice(view.venue)
    number, _, cup = view.ended
    me = player_of(user, view.venue)
    rows = [
        {
            **person(each.player, names, me),
            "place": each.rank,
            "medal": each in cup.podium,
            "detail": words.plain("cup-place-in-final", place=each.rank) if each.in_final else "",
            "cards": [],
            "score": score(each, words),
        }
        for each in view.standings
    ]
    return {
        "type": "recap",
        "language": words.language,
        "headline": words.plain("cup-won", cup=number, count=len(cup.winners), names=names.few(cup.winners)),
        "rows": rows,
        "notes": [],
    }
