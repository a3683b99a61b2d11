"""The computer's advice to a solo player, with the plainest reason that is true of it."""

from collections import Counter

from zkbot.rules.cards import Rank
from zkbot.rules.fit import owed_for
from zkbot.rules.moves import Move
from zkbot.rules.views import SeatView
from zkbot.values.notes import Note, Phrase


def advice(view: SeatView, move: Move) -> Note:
    wins = move.card is not None and move.card == view.winning
    # An ober that ends the round is played with one tap, and names nothing.
    ends = wins and (view.public.rules.ending == "score" or len(view.public.still_in) == 2)
    reason = "wins" if wins else _reason(view, move)
    return Note(Phrase.HINT, {"move": str(move), "reason": reason, "names": int(not ends)})


def _reason(view: SeatView, move: Move) -> str:
    card = move.card
    if card is None:
        if not view.playable:
            return "nothing-fits"
        only_obers = all(each.rank is Rank.OBER for each in view.playable)
        return "keeps-ober" if only_obers and view.public.rules.finish == "ober" else "holds-back"
    if view.public.threat:
        return "answers"
    if owed_for(card) is not None:
        return "threatens"
    rest = Counter(view.hand) - Counter([card])
    if move.wish:
        return "wishes-own" if any(move.wish in (each.suit, each.rank) for each in rest) else "best-odds"
    if len(view.playable) == 1:
        return "only-card"
    return "follows" if any(each.suit is card.suit for each in rest) else "best-odds"
