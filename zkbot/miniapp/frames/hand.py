"""My cards, each with the tap that plays it or the reason why none does."""

from zkbot.miniapp.frames.parts import Json, button, tap, texts
from zkbot.presenting import cards
from zkbot.presenting.hand import HandState, lesson, prompt, shouts, wish_question
from zkbot.presenting.notes import toast
from zkbot.presenting.offers import control, giving_in
from zkbot.rules.cards import Card
from zkbot.rules.fit import misfit
from zkbot.rules.moves import Move, Wish
from zkbot.rules.views import SeatView
from zkbot.values import actions
from zkbot.values.buttons import GiveIn, way_to_give_in
from zkbot.values.notes import Note, Phrase, foul_note
from zkbot.values.views import HandView
from zkbot.wording.catalogue import Catalogue


def hand(view: HandView, missed: int, first_round: bool, words: Catalogue) -> Json:
    mine = view.mine
    begins = view.table.venue.solo and first_round and not view.revision
    aim = words.plain("app-aim", finish=mine.public.rules.finish) if begins else None
    return {
        "seat": mine.seat,
        "revision": view.revision,
        "cards": [_card(view, card, words) for card in mine.hand],
        "give_in": _give_in(view, words),
        "hint": button(control(actions.AskHint(view.table.stamp, view.revision), words))
        if view.table.venue.solo and mine.on_turn
        else None,
        "prompt": _prompt(view, words),
        "lesson": "\n".join(texts(aim, lesson(view, words) if mine.on_turn else None)) or None,
        "missed": words.plain("app-missed", turns=missed) if missed else None,
    }


def wish_sign(wish: Wish, words: Catalogue) -> Json:
    return {"value": str(wish), "sign": cards.sign(wish), "label": cards.wished(wish, words, signed=False)}


def _play(view: HandView, move: Move | str) -> actions.Play:
    return actions.Play(view.table.stamp, view.revision, str(move))


def _card(view: HandView, card: Card, words: Catalogue) -> Json:
    mine, public = view.mine, view.mine.public
    moves = [move for move in mine.legal if move.card == card]
    if not moves:
        return {"card": str(card), "refusal": toast(_why_not(mine, card), words.language)}
    ends_round = card == mine.winning and public.next_out_ends_it
    playable: Json = {"card": str(card), "shouts": shouts(mine, card)}
    if len(moves) == 1 or ends_round:  # Then the wish is not worth a tap.
        return playable | {"tap": tap(_play(view, moves[0]))}
    return playable | {
        "question": str(wish_question(card, words)),
        "wishes": [_wish(view, move, words) for move in moves],
    }


def _wish(view: HandView, move: Move, words: Catalogue) -> Json:
    assert move.card is not None and move.wish is not None
    rest = list(view.mine.hand)
    rest.remove(move.card)
    held = sum(move.wish in (card.suit, card.rank) for card in rest)
    return {
        **wish_sign(move.wish, words),
        "held": words.plain("app-held", cards=held) if held else None,
        "tap": tap(_play(view, move)),
    }


def _why_not(mine: SeatView, card: Card) -> Note:
    public = mine.public
    foul = misfit(card, public.top, public.wish, public.threat, public.rules)
    if not mine.on_turn or foul is None:
        return Note(Phrase.NOT_YOUR_TURN)
    return foul_note(foul, public)


def _give_in(view: HandView, words: Catalogue) -> Json | None:
    threat = view.mine.public.threat
    if not view.mine.on_turn or (way := way_to_give_in(view.mine)) is None:
        return None
    draws = way in (GiveIn.DRAW, GiveIn.TAKE)
    return button(giving_in(_play(view, way.code(threat)), way, threat, words)) | {"draws": draws}


def _prompt(view: HandView, words: Catalogue) -> str | None:
    """Gives the prompt, or None when there is no more to say than whose turn it is."""
    state, text = prompt(view, words)
    if view.mine.public.turn is None or view.table.paused or (state is HandState.WAITING and view.mine.hand):
        return None
    return str(text)
