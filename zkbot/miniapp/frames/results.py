"""How a round came out, and how an evening did."""

from dataclasses import replace

from zkbot.miniapp.frames import cup
from zkbot.miniapp.frames.parts import Json, person, player_of, texts
from zkbot.presenting import evening
from zkbot.presenting import result as results
from zkbot.presenting.names import voice
from zkbot.values.views import Outcome, RecapView, ResultView, Venue

_MEDALS = 3


def result(venue: Venue, outcome: Outcome, me: int | None) -> Json:
    words, names = voice(venue)
    # The chairs under a result show who plays next.
    told = results.result(venue, replace(outcome, next_seated=(), queue=()), words, names)
    tonight = {each.player: each.lesni for each in outcome.evening.scores} if outcome.evening else {}
    elsewhere = any(count and player not in outcome.seats for player, count in tonight.items())
    scores = {player: f"{tonight.get(player, 0)}×" for player in outcome.people if tonight}
    if outcome.cup:
        scores = {each.player: cup.score(each, words) for each in outcome.cup.scores}
    lesni = {told.lesni: words.plain("app-lesni")}
    return {
        "headline": str(told.headline),
        "card": outcome.winning_card,
        "match": texts(*told.match),
        "evening": words.plain("app-in-cup" if outcome.cup else "app-tonight") if scores else None,
        "rows": [
            {
                **person(each.player, names, me),
                "place": place,
                "medal": place <= _MEDALS and place < len(told.places) and not placing.resigned,
                "detail": str(each.detail or lesni.get(each.player, "")),
                "cards": [str(card) for card in each.hand],
                "score": scores.get(each.player),
            }
            for place, (each, placing) in enumerate(zip(told.places, outcome.places, strict=True), 1)
        ],
        "notes": texts(told.evening if elsewhere else None, *told.notes),
        "replay": bool(outcome.round_id),
    }


def last_result(view: ResultView, me: int | None) -> Json:
    return {"type": "result", **result(view.venue, view.outcome, me)}


def recap(view: RecapView, user: int) -> Json:
    words, names = voice(view.venue)
    told = evening.summary(view.recap, words, names)
    me = player_of(user, view.venue)
    rows = [
        {
            **person(row.player, names, me),
            "place": row.rank,
            "medal": row.rank <= _MEDALS and row.lesni > told.rows[-1].lesni,
            "detail": words.plain("rounds-played", rounds=row.rounds),
            "cards": [],
            "score": f"{row.lesni}×",
        }
        for row in told.rows
    ]
    return {
        "type": "recap",
        "language": words.language,
        "headline": str(told.title),
        "rows": rows,
        "notes": texts(told.winner, told.dealer),
    }
