"""An evening's score, as a line under a result and as the recap that ends it."""

from typing import NamedTuple

from zkbot.presenting.board import date
from zkbot.presenting.names import Names
from zkbot.presenting.text import Text, say
from zkbot.values.views import Evening, Recap
from zkbot.wording.catalogue import Catalogue

_IN_A_LINE, _IN_A_RECAP = 5, 15  # The most players that each names.


class Row(NamedTuple):
    rank: int
    player: int
    name: str
    lesni: int
    rounds: int


class Summary(NamedTuple):
    title: Text
    rows: list[Row]
    winner: Text | None
    dealer: Text | None


def score_line(evening: Evening, words: Catalogue, names: Names) -> Text | None:
    """Lists those who have a LESNÍ tonight."""
    scored = [f"{names(each.player)}\u00a0{each.lesni}×" for each in evening.scores if each.lesni]
    listed = ", ".join(scored[:_IN_A_LINE]) + ("…" if len(scored) > _IN_A_LINE else "")
    return say(words, "evening-score", scores=listed) if scored else None


def summary(recap: Recap, words: Catalogue, names: Names) -> Summary:
    evening, counts = recap.evening, [score.lesni for score in recap.evening.scores]
    title = "recap-practice" if evening.practice else "recap-title"
    winners = evening.winners
    return Summary(
        title=say(words, title, date=date(evening.day, words), rounds=evening.rounds),
        rows=[
            Row(counts.index(lesni) + 1, player, names(player), lesni, rounds)
            for player, lesni, rounds in evening.scores[:_IN_A_RECAP]
        ],
        winner=say(words, "recap-winner", count=len(winners), names=names.few(winners)) if winners else None,
        dealer=say(words, "result-dealer", name=names(recap.dealer), cards=recap.dealer_size)
        if recap.dealer
        else None,
    )
